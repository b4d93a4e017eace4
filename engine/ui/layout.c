/* Layout by cutting strips off rectangles. Any thread. */
#include <orrery/ui.h>

#include <math.h>

static float at_most(float wanted, float there)
{
    return fmaxf(0, fminf(wanted, there));
}

OrrRect orr_cut_left(OrrRect *from, float width)
{
    OrrRect strip = {from->x, from->y, at_most(width, from->width), from->height};
    from->x += strip.width;
    from->width -= strip.width;
    return strip;
}

OrrRect orr_cut_right(OrrRect *from, float width)
{
    float taken = at_most(width, from->width);
    from->width -= taken;
    return (OrrRect){from->x + from->width, from->y, taken, from->height};
}

OrrRect orr_cut_top(OrrRect *from, float height)
{
    OrrRect strip = {from->x, from->y, from->width, at_most(height, from->height)};
    from->y += strip.height;
    from->height -= strip.height;
    return strip;
}

OrrRect orr_cut_bottom(OrrRect *from, float height)
{
    float taken = at_most(height, from->height);
    from->height -= taken;
    return (OrrRect){from->x, from->y + from->height, from->width, taken};
}

OrrRect orr_rect_inset(OrrRect rect, float x, float y)
{
    x = fminf(x, rect.width / 2);
    y = fminf(y, rect.height / 2);
    return (OrrRect){rect.x + x, rect.y + y, rect.width - 2 * x, rect.height - 2 * y};
}

OrrRect orr_rect_centred(OrrRect rect, float width, float height)
{
    width = at_most(width, rect.width);
    height = at_most(height, rect.height);
    return (OrrRect){rect.x + (rect.width - width) / 2, rect.y + (rect.height - height) / 2, width,
                     height};
}

OrrRect orr_rect_column(OrrRect rect, uint32_t index, uint32_t count, float gap)
{
    ORR_ASSERT(index < count, "there is no column %u among %u", index, count);
    float pitch = (rect.width + gap) / (float)count;
    return (OrrRect){rect.x + pitch * (float)index, rect.y, fmaxf(0, pitch - gap), rect.height};
}
