/* A field table describes a plain struct once, and drives its hash, its range checks and the
 * reading of it from data. Padding and the unused ends of lists never count. Tables are constant,
 * so any thread may use them.
 *
 * A member is a bool, an enum, uint8_t, uint16_t, int32_t, uint32_t, int64_t, uint64_t, float,
 * double, char[], a struct with a table of its own, or an array of one of those. The only pointer
 * is a vector: a list on the heap, which takes no more room than it uses.
 *
 *     ORR_FIELDS(ship_fields, Ship,
 *                {ORR_FIELD(Ship, name), .required = true},
 *                {ORR_FIELD(Ship, fuel_t), .min = 0, .max = 1e6, .fallback = 100},
 *                {ORR_FIELD_LIST(Ship, guns, gun_count), .table = &gun_fields}); */
#pragma once

#include <orrery/base.h>

ORR_BEGIN_DECLS

typedef enum {
    ORR_FIELD_BOOL,
    ORR_FIELD_U8,
    ORR_FIELD_U16,
    ORR_FIELD_I32,
    ORR_FIELD_U32, /* enums too */
    ORR_FIELD_I64,
    ORR_FIELD_U64,
    ORR_FIELD_F64,
    ORR_FIELD_TEXT, /* an array of char */
    ORR_FIELD_STRUCT,
    ORR_FIELD_F32
} OrrFieldType;

typedef struct OrrFieldTable OrrFieldTable;

typedef struct {
    /* Set by the ORR_FIELD macros. */
    const char *name;
    OrrFieldType type;
    uint32_t offset, size; /* `size` is of one element */
    uint32_t capacity;     /* elements in an array or list; 0 for a single value */
    bool is_list;          /* only the first elements are in use */
    bool is_vector;        /* a list that the member points to */
    uint32_t count_offset; /* of the uint32_t that says how many a list has */

    const OrrFieldTable *table; /* of a struct */
    double min, max;            /* of a number, inclusive; unchecked where they are equal */
    const char *const *names;   /* of an enum: the word for each value, then NULL */
    const char *const *keys; /* of an array written as an object: each element's key, then NULL */
    const char *refers_to;   /* of an int32_t index: the kind of record, which data names by id.
                                -1 is none, and is what it holds where data leaves it out */
    const char *saved_as;    /* of any other 32-bit index that a save gives by name: its kind */
    const char *indexed_by;  /* of an array with an element for each record of this kind */
    bool required;           /* data must give it, */
    double fallback;         /* or else a number takes this */
    const char *doc;         /* one sentence for those who write the data */

    uint32_t first_index; /* with indexed_by: the element of the kind's first record */
} OrrField;

struct OrrFieldTable {
    const char *name;
    uint32_t size, field_count;
    const OrrField *fields;
};

/* clang-format off */
#ifdef __cplusplus
extern "C++" {
template <class T> constexpr OrrFieldType orr_field_type(T *)
{
    return __is_enum(T) ? ORR_FIELD_U32 : ORR_FIELD_STRUCT;
}
template <size_t N> constexpr OrrFieldType orr_field_type(char (*)[N]) { return ORR_FIELD_TEXT; }
constexpr OrrFieldType orr_field_type(bool *) { return ORR_FIELD_BOOL; }
constexpr OrrFieldType orr_field_type(uint8_t *) { return ORR_FIELD_U8; }
constexpr OrrFieldType orr_field_type(uint16_t *) { return ORR_FIELD_U16; }
constexpr OrrFieldType orr_field_type(int32_t *) { return ORR_FIELD_I32; }
constexpr OrrFieldType orr_field_type(uint32_t *) { return ORR_FIELD_U32; }
constexpr OrrFieldType orr_field_type(int64_t *) { return ORR_FIELD_I64; }
constexpr OrrFieldType orr_field_type(uint64_t *) { return ORR_FIELD_U64; }
constexpr OrrFieldType orr_field_type(float *) { return ORR_FIELD_F32; }
constexpr OrrFieldType orr_field_type(double *) { return ORR_FIELD_F64; }
}
#define ORR_FIELD_TYPE(value) orr_field_type(static_cast<decltype(&(value))>(nullptr))
#else
#define ORR_FIELD_TYPE(value)                                                                \
    _Generic((value), bool: ORR_FIELD_BOOL, uint8_t: ORR_FIELD_U8, uint16_t: ORR_FIELD_U16,  \
             int32_t: ORR_FIELD_I32, uint32_t: ORR_FIELD_U32, int64_t: ORR_FIELD_I64,        \
             uint64_t: ORR_FIELD_U64, float: ORR_FIELD_F32, double: ORR_FIELD_F64,           \
             char *: ORR_FIELD_TEXT, default: ORR_FIELD_STRUCT)
#endif
#define ORR_FIELD_OF(Type, member, element)                        \
    .name = #member, .type = ORR_FIELD_TYPE(((Type *)0)->element), \
    .offset = offsetof(Type, member), .size = sizeof(((Type *)0)->element)
/* clang-format on */

/* For a single member; for an array; and for an array whose first `count` elements are in use. */
#define ORR_FIELD(Type, member) ORR_FIELD_OF(Type, member, member)
#define ORR_FIELD_ARRAY(Type, member) /* NOLINTNEXTLINE(bugprone-macro-parentheses) */ \
    ORR_FIELD_OF(Type, member, member[0]), .capacity = ORR_COUNT(((Type *)0)->member)
#define ORR_FIELD_LIST(Type, member, count) \
    ORR_FIELD_ARRAY(Type, member), .is_list = true, .count_offset = offsetof(Type, count)

/* For a pointer to `count` elements, and never more than `most`. The struct owns them: a pulse
 * frees those of its components. With .indexed_by, a save's reader makes one for each record, and
 * vectors of one kind may share a count. Data cannot be read into a vector. */
#define ORR_FIELD_VECTOR(Type, member, count,                                                      \
                         most) /* NOLINTNEXTLINE(bugprone-macro-parentheses) */                    \
    ORR_FIELD_OF(Type, member, member[0]), .capacity = (most), .is_list = true, .is_vector = true, \
                                           .count_offset = offsetof(Type, count)

/* Defines `const OrrFieldTable table`. Put `static` before it to keep it in one file. In C++,
 * use it at namespace scope, and name each field's members in the order of OrrField. */
#ifdef __cplusplus
#define ORR_FIELDS(table, Type, ...)                  \
    const OrrField table##_members[] = {__VA_ARGS__}; \
    const OrrFieldTable table = {#Type, sizeof(Type), ORR_COUNT(table##_members), table##_members}
#else
#define ORR_FIELDS(table, Type, ...)                                                         \
    const OrrFieldTable table = {#Type, sizeof(Type),                                        \
                                 sizeof((const OrrField[]){__VA_ARGS__}) / sizeof(OrrField), \
                                 (const OrrField[]){__VA_ARGS__}}
#endif

/* The `.table` of a member that is an OrrVec3. */
extern const OrrFieldTable orr_vec3_fields;

/* Fails if the table is malformed, or leaves out a member: a gap that padding cannot explain. */
ORR_NODISCARD bool orr_fields_check_table(const OrrFieldTable *table, OrrError *error);

/* Fails, naming the field's path, if a value is out of range or not finite. */
ORR_NODISCARD bool orr_fields_check(const OrrFieldTable *table, const void *value, OrrError *error);

/* Gives `hash` with every field of `value` mixed in. */
uint64_t orr_fields_hash(const OrrFieldTable *table, const void *value, uint64_t hash);

/* Gives a vector of `count` elements that starts with those of `items`, which may be NULL and is no
 * longer valid. New ones are zero. The result is never NULL. */
ORR_NODISCARD void *orr_vector_resize(void *items, uint32_t old_count, uint32_t count, size_t size);

/* Frees every vector in `value`, at any depth, and leaves them empty. */
void orr_fields_release(const OrrFieldTable *table, void *value);

/* Makes a struct that was copied by assignment independent of its original: its vectors are copied
 * to `arena`, and so must not be resized or released. */
void orr_fields_detach(const OrrFieldTable *table, void *value, OrrArena *arena);

ORR_END_DECLS
