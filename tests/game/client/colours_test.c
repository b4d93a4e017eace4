/* Empires as they look without one kind of cone. The matrices are those of Machado, Oliveira and
 * Fernandes (2009), at full severity. Distances are in CIELAB, where about 2 is just noticeable. */
#include "game/client/screen.h"
#include "game/content/content.h"
#include "support/test.h"

#include <math.h>

static const double EYES[][3][3] = {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
                                    {{0.152286, 1.052583, -0.204868},
                                     {0.114503, 0.786281, 0.099216},
                                     {-0.003882, -0.048116, 1.051998}},
                                    {{0.367322, 0.860646, -0.227968},
                                     {0.280085, 0.672501, 0.047413},
                                     {-0.011820, 0.042940, 0.968881}},
                                    {{1.255528, -0.076749, -0.178779},
                                     {-0.078411, 0.930809, 0.147602},
                                     {0.004733, 0.691367, 0.303900}}};

static void transform(const double matrix[3][3], double colour[3])
{
    const double before[3] = {colour[0], colour[1], colour[2]};
    for (int i = 0; i < 3; i++)
        colour[i] = fmin(1, fmax(0, matrix[i][0] * before[0] + matrix[i][1] * before[1] +
                                        matrix[i][2] * before[2]));
}

static OrrVec3 as_seen(const double srgb[3], size_t eye)
{
    static const double to_xyz_over_white[3][3] = {
        {0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}};
    double c[3];
    for (int i = 0; i < 3; i++)
        c[i] = srgb[i] < 0.04045 ? srgb[i] / 12.92 : pow((srgb[i] + 0.055) / 1.055, 2.4);
    transform(EYES[eye], c);
    transform(to_xyz_over_white, c);
    for (int i = 0; i < 3; i++)
        c[i] = c[i] > 0.008856 ? cbrt(c[i]) : 7.787 * c[i] + 16.0 / 116;
    return (OrrVec3){116 * c[1] - 16, 500 * (c[0] - c[1]), 200 * (c[1] - c[2])};
}

static void assert_apart(const EmpireDef *a, const EmpireDef *b, double least)
{
    for (size_t eye = 0; eye < ORR_COUNT(EYES); eye++)
        ck_assert_msg(orr_vec3_distance(as_seen(a->colour, eye), as_seen(b->colour, eye)) >= least,
                      "%s and %s, to eye %zu", a->name, b->name, eye);
}

TEST(the_player_and_any_four_rivals_keep_their_colours_apart)
{
    Content *content = content_load(&(ContentDef){0}, NULL);
    const Rules *rules = content_rules(content);
    const EmpireDef *rivals = rules->empires + 1;
    for (uint32_t first = 0, count = rules->empire_count - 1; first < count; first++) {
        assert_apart(rules->empires, &rivals[first], 30);
        for (uint32_t step = 1; step < 4; step++)
            assert_apart(&rivals[first], &rivals[(first + step) % count], step == 1 ? 25 : 18);
    }
    content_destroy(content);
}

TEST(the_first_ten_empires_each_have_a_shape_of_their_own)
{
    for (EmpireId one = 0; one < 10; one++)
        for (EmpireId other = 0; other < one; other++)
            ck_assert_str_ne(symbol_of_empire(one), symbol_of_empire(other));
}
