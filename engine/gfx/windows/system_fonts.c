/* Asks DirectWrite. Main thread only. */
#define COBJMACROS
#include "engine/gfx/system_fonts.h"
#include "engine/os/windows/win32.h"

#include <initguid.h>

#include <dwrite.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    IDWriteFont *font;
    SystemFont file; /* its path is NULL until it is asked for */
} Candidate;

struct SystemFonts {
    Candidate *ranked;
    uint32_t count, capacity;
    OrrArena paths;
};

/* What Windows itself draws its interface with, in each script. Those for the user's language go
 * first, since that decides among the forms of a Chinese character. */
static const struct {
    const wchar_t *family;
    const char *language;
} favourites[] = {{L"Segoe UI", ""},        {L"Microsoft YaHei UI", "zh_CN"},
                  {L"Yu Gothic UI", "ja"},  {L"Meiryo UI", "ja"},
                  {L"MS UI Gothic", "ja"},  {L"Microsoft JhengHei UI", "zh_TW"},
                  {L"Malgun Gothic", "ko"}, {L"Nirmala UI", "hi"},
                  {L"Leelawadee UI", "th"}, {L"Segoe UI Symbol", "en"}};

static void add_family(SystemFonts *fonts, IDWriteFontCollection *all, UINT32 index)
{
    IDWriteFontFamily *family;
    IDWriteFont *font;
    if (FAILED(IDWriteFontCollection_GetFontFamily(all, index, &family)))
        return;
    if (SUCCEEDED(IDWriteFontFamily_GetFirstMatchingFont(family, DWRITE_FONT_WEIGHT_NORMAL,
                                                         DWRITE_FONT_STRETCH_NORMAL,
                                                         DWRITE_FONT_STYLE_NORMAL, &font))) {
        fonts->ranked =
            orr_grow(fonts->ranked, &fonts->capacity, fonts->count + 1, sizeof *fonts->ranked);
        fonts->ranked[fonts->count++].font = font;
    }
    IDWriteFontFamily_Release(family);
}

/* "zh-cn" is "zh_CN" too. */
static bool is_of(const char *code, const char *language)
{
    for (; *language; code++, language++)
        if (*language == '_' ? *code != '_' && *code != '-' : (*code | 0x20) != (*language | 0x20))
            return false;
    return true;
}

static void rank_families(SystemFonts *fonts, IDWriteFontCollection *all, const char *wanted)
{
    UINT32 count = IDWriteFontCollection_GetFontFamilyCount(all);
    bool *is_added = orr_alloc(count + 1, sizeof *is_added);
    for (int any_language = 0; any_language <= 1; any_language++) {
        for (size_t i = 0; i < ORR_COUNT(favourites); i++) {
            const char *language = favourites[i].language;
            UINT32 index;
            BOOL exists = FALSE;
            if (any_language || is_of(wanted, language))
                IDWriteFontCollection_FindFamilyName(all, favourites[i].family, &index, &exists);
            if (exists && !is_added[index]) {
                is_added[index] = true;
                add_family(fonts, all, index);
            }
        }
    }
    for (UINT32 index = 0; index < count; index++)
        if (!is_added[index])
            add_family(fonts, all, index);
    free(is_added);
}

SystemFonts *orr_system_fonts_list(const char *language)
{
    SystemFonts *fonts = orr_alloc(1, sizeof *fonts);
    IDWriteFactory *factory;
    IDWriteFontCollection *all;
    if (FAILED(DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, &IID_IDWriteFactory,
                                   (IUnknown **)&factory)))
        return fonts;
    if (SUCCEEDED(IDWriteFactory_GetSystemFontCollection(factory, &all, FALSE))) {
        rank_families(fonts, all, language[0] ? language : orr_os_language());
        IDWriteFontCollection_Release(all);
    }
    IDWriteFactory_Release(factory);
    return fonts;
}

/* False for a font that is not a file on this machine. */
static bool find_path(IDWriteFontFile *file, char path[ORR_OS_PATH_SIZE])
{
    const void *key;
    UINT32 key_size;
    IDWriteFontFileLoader *loader;
    IDWriteLocalFontFileLoader *local;
    WidePath wide;
    if (FAILED(IDWriteFontFile_GetReferenceKey(file, &key, &key_size)) ||
        FAILED(IDWriteFontFile_GetLoader(file, &loader)))
        return false;
    bool found = SUCCEEDED(IDWriteFontFileLoader_QueryInterface(
        loader, &IID_IDWriteLocalFontFileLoader, (void **)&local));
    IDWriteFontFileLoader_Release(loader);
    if (!found)
        return false;
    found = SUCCEEDED(IDWriteLocalFontFileLoader_GetFilePathFromKey(local, key, key_size, wide.text,
                                                                    ORR_COUNT(wide.text)));
    IDWriteLocalFontFileLoader_Release(local);
    return found && orr_win32_narrow_path(wide.text, path, ORR_OS_PATH_SIZE);
}

static bool find_file(SystemFonts *fonts, Candidate *candidate)
{
    IDWriteFontFace *face;
    if (candidate->file.path || FAILED(IDWriteFont_CreateFontFace(candidate->font, &face)))
        return candidate->file.path != NULL;
    IDWriteFontFile *file;
    if (SUCCEEDED(IDWriteFontFace_GetFiles(face, &(UINT32){1}, &file))) {
        char path[ORR_OS_PATH_SIZE];
        if (find_path(file, path))
            candidate->file = (SystemFont){orr_arena_text(&fonts->paths, path),
                                           (int)IDWriteFontFace_GetIndex(face)};
        IDWriteFontFile_Release(file);
    }
    IDWriteFontFace_Release(face);
    return candidate->file.path != NULL;
}

bool orr_system_fonts_find(SystemFonts *fonts, uint32_t code, uint32_t rank, SystemFont *font)
{
    for (uint32_t i = 0; i < fonts->count; i++) {
        Candidate *candidate = &fonts->ranked[i];
        BOOL has_it = FALSE;
        IDWriteFont_HasCharacter(candidate->font, code, &has_it);
        if (has_it && find_file(fonts, candidate) && rank-- == 0) {
            *font = candidate->file;
            return true;
        }
    }
    return false;
}

void orr_system_fonts_destroy(SystemFonts *fonts)
{
    if (!fonts)
        return;
    for (uint32_t i = 0; i < fonts->count; i++)
        IDWriteFont_Release(fonts->ranked[i].font);
    free(fonts->ranked);
    orr_arena_release(&fonts->paths);
    free(fonts);
}
