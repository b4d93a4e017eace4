/* The file: never half written, and never taken for whole when it is not. */
#include "fixture.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zstd.h>

static const char *failing_call = "";

static bool fails(const char *call)
{
    if (strcmp(call, failing_call) != 0)
        return false;
    errno = ENOSPC;
    return true;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names */
int __real_close(int file);
int __real_fsync(int file);
int __real_rename(const char *from, const char *to);

int __wrap_close(int file)
{
    return __real_close(file) != 0 || fails("close") ? -1 : 0;
}

int __wrap_fsync(int file)
{
    return fails("fsync") ? -1 : __real_fsync(file);
}

int __wrap_rename(const char *from, const char *to)
{
    return fails("rename") ? -1 : __real_rename(from, to);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static void assert_only_the_old_save_is_there(void)
{
    Sample sample;
    ck_assert(sample_load(sample_path(), (OrrSaveNames){0}, &sample, NULL));
    ck_assert_int_eq(sample.whole, 1);
    ck_assert_str_eq(test_run("ls '%s' | grep save", test_folder())->out, "save\n");
}

TEST(failing_sync_close_or_rename_leaves_the_old_save_whole_and_says_why)
{
    if (test_needs_posix("fsync"))
        return;
    ck_assert(sample_save((Sample){.whole = 1}, (OrrSaveNames){0}, NULL));
    const char *const calls[] = {"fsync", "close", "rename"};
    for (size_t i = 0; i < ORR_COUNT(calls); i++) {
        OrrError error;
        failing_call = calls[i];
        bool written = sample_save((Sample){.whole = 2}, (OrrSaveNames){0}, &error);
        failing_call = "";
        ck_assert(!written);
        assert_contains(error.message, "/save: No space left on device");
        assert_only_the_old_save_is_there();
    }
}

TEST(disk_that_fills_part_way_leaves_the_old_save_whole)
{
    ck_assert(sample_save((Sample){.whole = 1}, (OrrSaveNames){0}, NULL));
    struct rlimit usual;
    OrrError error;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, usual.rlim_max});
    bool written = sample_save((Sample){.whole = 2}, (OrrSaveNames){0}, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    ck_assert(!written);
    assert_contains(error.message, "/save: File too large");
    assert_only_the_old_save_is_there();
}

TEST(save_that_could_not_be_opened_again_does_not_replace_one_that_can)
{
    OrrError error;
    ck_assert(sample_save((Sample){.whole = 1}, (OrrSaveNames){0}, NULL));
    ck_assert(!sample_save((Sample){.small = 201}, (OrrSaveNames){0}, &error));
    assert_contains(error.message, "could not be opened again: sample.small: 201 is outside");
    assert_only_the_old_save_is_there();
}

TEST(saving_to_a_link_replaces_what_it_leads_to)
{
    ck_assert_int_eq(symlink(test_write_file("elsewhere", "old"), sample_path()), 0);
    ck_assert(sample_save((Sample){.whole = 1}, (OrrSaveNames){0}, NULL));
    struct stat found;
    ck_assert(lstat(sample_path(), &found) == 0 && S_ISLNK(found.st_mode));
    assert_only_the_old_save_is_there();
}

static void write_bytes(const void *bytes, size_t size)
{
    FILE *file = fopen(sample_path(), "wb");
    ck_assert(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
}

TEST(no_cut_and_no_flipped_bit_gives_a_wrong_value)
{
    const Sample saved = {0.1, 123456789, .text = "Argo"};
    ck_assert(sample_save(saved, (OrrSaveNames){0}, NULL));
    unsigned char bytes[1024];
    FILE *file = fopen(sample_path(), "rb");
    size_t size = fread(bytes, 1, sizeof bytes, file), harmless = 0;
    fclose(file);
    Sample sample;
    OrrError error;
    for (size_t cut = 0; cut < size; cut++) {
        write_bytes(bytes, cut);
        ck_assert(!sample_load(sample_path(), (OrrSaveNames){0}, &sample, &error));
        assert_contains(error.message, "damaged");
    }
    for (size_t bit = 0; bit < 8 * size; bit++) {
        bytes[bit / 8] ^= 1 << bit % 8;
        write_bytes(bytes, size);
        bytes[bit / 8] ^= 1 << bit % 8;
        if (!sample_load(sample_path(), (OrrSaveNames){0}, &sample, NULL))
            continue;
        harmless++; /* zstd has a few bits that it does not use */
        ck_assert_uint_eq(orr_fields_hash(&sample_fields, &sample, 0),
                          orr_fields_hash(&sample_fields, &saved, 0));
    }
    ck_assert_uint_lt(harmless, 16);
}

TEST(small_file_that_unpacks_to_gigabytes_is_refused)
{
    static char blanks[1 << 20], packed[1 << 20];
    memset(blanks, ' ', sizeof blanks);
    ZSTD_CCtx *packer = ZSTD_createCCtx();
    ZSTD_CCtx_setParameter(packer, ZSTD_c_compressionLevel, -100);
    ZSTD_CCtx_setParameter(packer, ZSTD_c_checksumFlag, 1);
    ZSTD_outBuffer out = {packed, sizeof packed, 0};
    size_t last = 0;
    for (int i = 0; i < 2; i++) {
        last = out.pos;
        ZSTD_compressStream2(packer, &out, &(ZSTD_inBuffer){blanks, sizeof blanks, 0},
                             ZSTD_e_flush);
    }
    ZSTD_freeCCtx(packer);
    /* The blocks of the second megabyte, again and again. */
    for (size_t step = out.pos - last; out.pos + step <= sizeof packed; out.pos += step)
        memcpy(packed + out.pos, packed + last, step);
    write_bytes(packed, out.pos);
    OrrError error;
    ck_assert_ptr_null(orr_save_open(sample_path(), &sample_format, ORR_SAVE_HEAD, &error));
    assert_contains(error.message, "too large");
}
