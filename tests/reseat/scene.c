#include "scene.h"

static const char *const tag_lists[] = {"", "window", "low", "window;low"};
static const char *const group_lists[] = {"", "a", "b", "a,b"};
static const char *const labels[SCENE_SEATS] = {"1", "2", "3", "4", "5", "6", "7", "8"};

static void shuffle(uint32_t *numbers, uint32_t count, uint64_t *seed)
{
    for (uint32_t i = 0; i < count; i++) {
        uint32_t other = pick(seed, i + 1);
        numbers[i] = numbers[other];
        numbers[other] = i;
    }
}

/* Some rooms have gaps, a broken seat, or a row shifted by half a seat. */
static void lay_seats(struct scene *scene, uint64_t *seed)
{
    bool row = scene->features & WITH_ROW;
    uint32_t width = row ? SCENE_SEATS : 2 + pick(seed, 4);
    double shift = pick(seed, 4) ? 0 : 0.5;
    for (uint32_t seat = 0, cell = 0; seat < scene->seats; seat++, cell++) {
        cell += !row && !pick(seed, 5);
        uint32_t line = cell / width;
        scene->seat[seat].x = cell % width + shift * (line % 2);
        scene->seat[seat].y = line;
        scene->seat[seat].tags = seat && pick(seed, 3) ? pick(seed, 4) : 3;
    }
    scene->people = scene->seats;
    if (row)
        return;
    if (scene->seats > 2 && !pick(seed, 4)) {
        scene->seat[1 + pick(seed, scene->seats - 1)].broken = true;
        scene->people--;
    }
    if (scene->features & WITH_SPARE_SEATS)
        scene->people -= pick(seed, scene->people < 4 ? scene->people : 4);
}

static void make_people(struct scene *scene, uint64_t *seed)
{
    unsigned features = scene->features;
    bool row = features & WITH_ROW;
    uint32_t homes[SCENE_SEATS] = {0};
    shuffle(homes, scene->seats, seed);
    for (uint32_t p = 0; p < scene->people; p++) {
        scene->person[p].home = row ? p : p && !pick(seed, 12) ? JARI_NONE : homes[p];
        scene->person[p].stays =
            features & WITH_FIXED && scene->person[p].home != JARI_NONE && !pick(seed, 5);
        scene->person[p].pin = JARI_NONE;
        if (row)
            continue;
        if (features & WITH_PINS && !scene->person[p].stays && !pick(seed, 6))
            scene->person[p].pin = pick(seed, scene->seats);
        if (features & WITH_NEEDS && !pick(seed, 3))
            scene->person[p].needs = 1 + pick(seed, 3);
        if (features & WITH_APART && !pick(seed, 2))
            scene->person[p].groups = 1 + pick(seed, 5) / 2;
    }
    for (uint32_t age = 0; age < scene->histories; age++) {
        shuffle(homes, scene->seats, seed);
        for (uint32_t p = 0; p < scene->people; p++)
            scene->person[p].past[age] = p && !pick(seed, 5) ? JARI_NONE : homes[p];
    }
}

struct scene scene_at_random(unsigned features, uint64_t *seed)
{
    struct scene scene = {.features = features, .reach = JARI_NONE};
    scene.seats = pick(seed, 4) ? 5 + pick(seed, 3) : 1 + pick(seed, SCENE_SEATS);
    if (features & WITH_REACH)
        scene.reach = pick(seed, 10) ? 1 + pick(seed, 3) : 0;
    if (features & WITH_HISTORY)
        scene.histories = 1 + pick(seed, SCENE_HISTORIES);
    if (features & WITH_NEW_NEIGHBOURS)
        scene.new_neighbours = 1 + pick(seed, 2);
    lay_seats(&scene, seed);
    make_people(&scene, seed);
    return scene;
}

static const char *label(uint32_t seat)
{
    return seat == JARI_NONE ? "" : labels[seat];
}

static jari_status build_room(struct scene *scene, jari_error *error)
{
    jari_seat seats[SCENE_SEATS];
    for (uint32_t s = 0; s < scene->seats; s++)
        seats[s] = (jari_seat){labels[s], tag_lists[scene->seat[s].tags], scene->seat[s].x,
                               scene->seat[s].y, .broken = scene->seat[s].broken};
    jari_roster_options options = {sizeof options, NULL, (const char *[]){"apart"}, 1, .flags = 0};
    jari_status status = jari_room_new(seats, scene->seats, NULL, &scene->room, error);
    if (status == JARI_OK)
        status = jari_roster_new(&options, &scene->roster, error);
    for (uint32_t p = 0; p < scene->people && status == JARI_OK; p++) {
        jari_person person = {.size = sizeof person,
                              .id = labels[p],
                              .needs = tag_lists[scene->person[p].needs],
                              .fixed = label(scene->person[p].pin),
                              .seat = label(scene->person[p].home),
                              .apart = &group_lists[scene->person[p].groups]};
        status = jari_roster_add(scene->roster, &person, error);
    }
    return status;
}

/* The people come in reverse, so that they have to be matched. */
static jari_status build_plan(const struct scene *scene, uint32_t age, jari_roster **plan,
                              jari_error *error)
{
    jari_status status = jari_roster_new(NULL, plan, error);
    for (uint32_t p = scene->people; status == JARI_OK && p--;) {
        jari_person person = {
            .size = sizeof person, .id = labels[p], .seat = label(scene->person[p].past[age])};
        if (*person.seat)
            status = jari_roster_add(*plan, &person, error);
    }
    return status;
}

jari_status scene_build(struct scene *scene, jari_error *error)
{
    bool row = scene->features & WITH_ROW;
    jari_status status = row ? JARI_OK : build_room(scene, error);
    for (uint32_t i = 0; i < scene->histories && status == JARI_OK; i++)
        status = build_plan(scene, scene->histories - 1 - i, &scene->plans[i], error);
    uint32_t fixed[SCENE_SEATS];
    jari_reseat_rules rules = {
        .size = sizeof rules,
        .flags = (scene->features & WITH_REACH ? JARI_RESEAT_REACH : 0U) |
                 (scene->features & WITH_MUST_MOVE ? JARI_RESEAT_MUST_MOVE : 0U) |
                 (row && scene->features & WITH_RING ? JARI_RESEAT_RING : 0U),
        .reach = scene->reach,
        .fixed = fixed,
        .histories = (const jari_roster *const *)scene->plans,
        .history_count = scene->histories,
        .new_neighbours = scene->new_neighbours,
    };
    for (uint32_t p = 0; p < scene->people; p++)
        if (scene->person[p].stays)
            fixed[rules.fixed_count++] = scene->person[p].home;
    if (status != JARI_OK)
        return status;
    return row ? jari_reseat_new_row(scene->seats, &rules, &scene->reseat, error)
               : jari_reseat_new(scene->room, scene->roster, &rules, &scene->reseat, error);
}

void scene_free(struct scene *scene)
{
    jari_reseat_free(scene->reseat);
    for (size_t i = 0; i < SCENE_HISTORIES; i++)
        jari_roster_free(scene->plans[i]);
    jari_roster_free(scene->roster);
    jari_room_free(scene->room);
}

const jari_room *grid_room(unsigned rows, unsigned columns)
{
    char *map = scratch_memory(rows + 1, columns + 1);
    for (size_t row = 0; row < rows; row++) {
        memset(map + row * (columns + 1), '.', columns);
        map[row * (columns + 1) + columns] = '\n';
    }
    jari_room **room = scratch_memory(1, sizeof(jari_room *));
    jari_error error;
    assert_ok(jari_room_from_map(map, NULL, room, &error), error);
    return *room;
}

jari_reseat_rules within_reach(uint32_t reach, uint32_t more_flags)
{
    return (jari_reseat_rules){
        .size = sizeof(jari_reseat_rules), .flags = JARI_RESEAT_REACH | more_flags, .reach = reach};
}
