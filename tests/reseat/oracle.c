#include "scene.h"

static double dx(const struct scene *scene, uint32_t a, uint32_t b)
{
    double direct = fabs(scene->seat[a].x - scene->seat[b].x);
    bool ring = scene->features & WITH_ROW && scene->features & WITH_RING;
    return ring ? fmin(direct, scene->seats - direct) : direct;
}

static double dy(const struct scene *scene, uint32_t a, uint32_t b)
{
    return fabs(scene->seat[a].y - scene->seat[b].y);
}

static bool side_by_side(const struct scene *scene, uint32_t a, uint32_t b)
{
    return a != JARI_NONE && b != JARI_NONE && dy(scene, a, b) == 0 && dx(scene, a, b) <= 1;
}

static uint32_t fixed_seat(const struct scene *scene, uint32_t p)
{
    return scene->person[p].stays ? scene->person[p].home : scene->person[p].pin;
}

static bool may_sit(const struct scene *scene, uint32_t p, uint32_t seat)
{
    uint32_t home = scene->person[p].home;
    if (scene->seat[seat].broken || scene->person[p].needs & ~scene->seat[seat].tags)
        return false;
    if (fixed_seat(scene, p) != JARI_NONE)
        return seat == fixed_seat(scene, p);
    for (uint32_t age = 0; age < scene->histories; age++)
        if (scene->person[p].past[age] == seat)
            return false;
    if (scene->features & WITH_MUST_MOVE && seat == home)
        return false;
    return home == JARI_NONE || dx(scene, home, seat) + dy(scene, home, seat) <= scene->reach;
}

static bool may_both_sit(const struct scene *scene, uint32_t p, uint32_t q, const uint32_t *seating)
{
    uint32_t a = seating[p];
    uint32_t b = seating[q];
    if (a == b || (scene->person[p].groups & scene->person[q].groups && dx(scene, a, b) <= 1 &&
                   dy(scene, a, b) <= 1))
        return false;
    if (fixed_seat(scene, p) != JARI_NONE && fixed_seat(scene, q) != JARI_NONE)
        return true;
    for (uint32_t age = 0; age < scene->histories && age < scene->new_neighbours; age++)
        if (side_by_side(scene, a, b) &&
            side_by_side(scene, scene->person[p].past[age], scene->person[q].past[age]))
            return false;
    return true;
}

uint32_t seating_code(const uint32_t *seating, uint32_t people)
{
    uint32_t code = 0;
    for (uint32_t p = 0; p < people; p++)
        code = code << 4 | seating[p];
    return code;
}

const struct seatings *every_seating(const struct scene *scene)
{
    static struct seatings all;
    all.count = 0;
    uint32_t seating[SCENE_SEATS] = {0};
    for (uint32_t p = 0; seating[0] < scene->seats;) {
        if (seating[p] == scene->seats) {
            seating[p--] = 0;
            seating[p]++;
            continue;
        }
        bool fits = may_sit(scene, p, seating[p]);
        for (uint32_t q = 0; q < p && fits; q++)
            fits = may_both_sit(scene, p, q, seating);
        if (fits && p + 1 < scene->people) {
            p++;
            continue;
        }
        if (fits)
            all.codes[all.count++] = seating_code(seating, scene->people);
        seating[p]++;
    }
    return &all;
}

size_t seating_index(const struct seatings *all, const uint32_t *seating, uint32_t people)
{
    uint32_t code = seating_code(seating, people);
    size_t low = 0;
    for (size_t high = all->count; low + 1 < high;)
        *(all->codes[(low + high) / 2] <= code ? &low : &high) = (low + high) / 2;
    check(all->count && all->codes[low] == code, "the seating %x breaks a rule", code);
    return low;
}
