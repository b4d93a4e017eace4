/* The command line, as both programs read it: flags from a table, --help and --version, and the way
 * that results and faults are reported. Main thread only. */
#pragma once

#include <orrery/date.h>

enum { STATUS_DONE, STATUS_BAD_INPUT, STATUS_BAD_USAGE };
enum { CLI_LIST_LIMIT = 256 };

/* A flag's value. Which members it fills depends on its kind. Text is borrowed from argv. */
typedef struct {
    bool given;
    const char *text;
    uint64_t whole;
    double number; /* also a date's seconds, unrounded */
    OrrTime time;
    int32_t width, height;
} CliValue;

typedef struct {
    const char *items[CLI_LIST_LIMIT];
    uint32_t count;
} CliList;

typedef enum {
    CLI_SWITCH,
    CLI_TEXT,
    CLI_WHOLE,
    CLI_NUMBER,
    CLI_DATE,
    CLI_DURATION,
    CLI_SIZE
} CliKind;

typedef struct {
    const char *name;        /* "--seed" */
    const char *placeholder; /* "N"; NULL for a switch */
    const char *help;
    CliKind kind;
    CliValue *value;    /* the last one given wins */
    double least, most; /* of a whole number, a number, or each side of a size */
    CliList *list;      /* instead of `value`, for text that can be given many times */
} CliFlag;

typedef struct {
    const char *name;                  /* "orrery-tool run" */
    const char *usage;                 /* what follows the name in the help, then a description */
    const CliFlag *flags, *more_flags; /* each ends with a zero entry; either may be NULL */
    CliValue *argument;                /* the one word that is not a flag, if it takes one */
    CliValue *second_argument;
    /* Those of `more_flags` that have an effect here, as "--mod --seed"; NULL for all. The rest are
     * accepted, so that a script can give every subcommand the same, but the help leaves them out.
     */
    const char *more_in_use;
} CliCommand;

/* Reads argv from its second word on, as "--flag value" or "--flag=value". Gives false if the
 * program is to end with `*status`, having printed its help, its version or the fault. */
ORR_NODISCARD bool cli_parse(const CliCommand *command, int argc, char **argv, int *status);

/* Whether both were given, and name one file that exists. */
bool cli_is_same_file(const CliValue *one, const CliValue *other);

/* Prints one line that ends by pointing to the help, and gives STATUS_BAD_USAGE. */
ORR_PRINTF(2, 3) int cli_misuse(const char *command, const char *format, ...);

/* Prints the error's line and gives STATUS_BAD_INPUT. */
int cli_fail(const OrrError *error);

/* Flushes standard output, and gives the status: a failed write is a failure. */
int cli_finish(void);

struct json_t;

/* Writes one line of JSON to `path`, or with NULL to standard output, and releases `value`. Numbers
 * get `digits` significant digits. Gives the status, having reported any fault. */
int cli_write_json(const char *path, struct json_t *value, int digits);
