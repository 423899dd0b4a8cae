/* Why a game has no plan: the few rules that clash, and a change that is tried and found to work.
 */
#include "field/field.h"

#include "field/tuning.h"

#include <string.h>

enum { MOST_NAMED = 4, MOST_CURES = 2 };

struct inquiry {
    struct game *game;
    struct hunt *hunt;
    unsigned questions;
    bool keeps_exempt; /* A player stays exempt from the bench though their lock is waived. */
};

static enum verdict ask(struct inquiry *inquiry)
{
    struct plan plan;
    jari_field_bind(inquiry->game);
    if (inquiry->questions == ADVICE_QUESTIONS)
        return UNDECIDED;
    inquiry->questions++;
    return jari_field_decide(inquiry->game, ADVICE_ROUNDS, inquiry->hunt, &plan);
}

static void waive(struct game *game, size_t first, size_t end, bool is_waived)
{
    for (size_t i = first; i < end; i++)
        game->rules[i].is_waived = is_waived;
}

/* `count` is the message of a shortage that is to stay just as it is, or NULL for any proof. */
static bool still_fails(struct inquiry *inquiry, const jari_error *count)
{
    if (!count)
        return ask(inquiry) == REFUTED;
    jari_error now;
    jari_field_bind(inquiry->game);
    return jari_field_check_shortage(inquiry->game, &now) != JARI_OK &&
           strcmp(now.message, count->message) == 0;
}

/* Waives each rule without which there is still no plan. Needs and locks go first, since a reason
 * that does without them is simpler. */
static void keep_to_clash(struct inquiry *inquiry, const jari_error *count)
{
    struct game *game = inquiry->game;
    for (size_t end = game->rule_count, first = end; end; end = first) {
        while (first && game->rules[first - 1].kind == game->rules[end - 1].kind)
            first--;
        waive(game, first, end, true);
        if (still_fails(inquiry, count))
            continue;
        waive(game, first, end, false);
        for (size_t i = end; end - first > 1 && i-- > first;) {
            game->rules[i].is_waived = true;
            game->rules[i].is_waived = still_fails(inquiry, count);
        }
    }
    jari_field_bind(game);
}

/* The rules in force, with all needs as one. */
struct clash {
    size_t count;
    struct argument rules[MOST_NAMED];
    char values[MOST_NAMED][VALUE_BYTES];
    player_set restricted;
};

static void name_clash(const struct game *game, struct clash *clash)
{
    for (const struct rule *rule = game->rules; rule < game->rules + game->rule_count; rule++) {
        if (rule->is_waived)
            continue;
        bool is_named = rule->kind == RULE_NEEDS && clash->restricted;
        if (!is_named && clash->count < MOST_NAMED)
            clash->rules[clash->count] =
                jari_field_rule_argument(rule, clash->values[clash->count]);
        clash->count += !is_named;
        clash->restricted |= rule->kind == RULE_NEEDS ? rule->players : 0;
    }
}

/* Begins the message unless a count has. */
static void tell_clash(const struct game *game, bool is_counted, jari_error *error)
{
    struct clash clash = {0};
    name_clash(game, &clash);
    const struct argument *rules = clash.rules;
    struct listing names = jari_list_players(game, clash.restricted);
    if (!is_counted && 2 * names.count <= game->player_count && names.count)
        (void)JARI_FAIL(error, JARI_IMPOSSIBLE, "no-field-plan-for",
                        "there is no plan, given where {names} can play", &names);
    else if (!is_counted)
        (void)JARI_FAIL(error, JARI_IMPOSSIBLE, "no-field-plan",
                        "there is no plan for {players} player[|s] over {innings} inning[|s]",
                        game->player_count, game->innings);
    if (clash.count == 1)
        JARI_ADD(error, "one-rule-fails", "{rule} cannot be met", rules[0]);
    else if (clash.count == 2)
        JARI_ADD(error, "two-rules-clash", "{first} and {second} cannot both be met", rules[0],
                 rules[1]);
    else if (clash.count == 3)
        JARI_ADD(error, "three-rules-clash", "{first}, {second} and {third} cannot all be met",
                 rules[0], rules[1], rules[2]);
    else if (clash.count == MOST_NAMED)
        JARI_ADD(error, "four-rules-clash",
                 "{first}, {second}, {third} and {fourth} cannot all be met", rules[0], rules[1],
                 rules[2], rules[3]);
    struct listing empty = jari_list_positions(game, jari_empty_positions(game));
    if (game->played)
        JARI_ADD(error, "innings-stay", "the game is played up to inning {count}", game->played);
    else if (empty.count && clash.restricted)
        JARI_ADD(error, "positions-stay-empty",
                 "where players are too few, {positions} stay[s|] empty", &empty);
}

/* A change to one rule. */
struct cure {
    struct rule rule;
    unsigned position;      /* the one that a player's needs gain */
    char text[VALUE_BYTES]; /* of a rule that the game does not have */
};

/* Eases a rule by one step, and in the end waives it. Needs gain each other position in turn. */
static void ease(const struct game *game, const struct rule *given, struct cure *cure)
{
    struct rule *rule = &cure->rule;
    if (rule->kind == RULE_NEEDS) {
        spot_set others = FIRST(game->position_count) & ~given->spots;
        others &= rule->spots == given->spots ? others : ~FIRST(cure->position + 1);
        rule->is_waived = !others;
        cure->position = others ? jari_set_lowest(others) : 0;
        rule->spots = given->spots | BIT(cure->position);
        return;
    }
    bool rises = rule->kind == RULE_INFIELD_BY || rule->kind == RULE_MAX_AT;
    int most = (int)(rule->kind == RULE_MIN_ON_FIELD ? game->position_count : game->innings);
    int amount = rises ? rule->amount + 1 : JARI_MIN(rule->amount - 1, most);
    rule->is_waived = amount < 1 || amount > most;
    rule->amount = rule->is_waived ? given->amount : amount;
}

static enum verdict ask_with(struct inquiry *inquiry, struct rule *rule, struct rule changed)
{
    const struct rule given = *rule;
    *rule = changed;
    if (!inquiry->keeps_exempt)
        jari_field_exempt(inquiry->game);
    enum verdict verdict = ask(inquiry);
    *rule = given;
    return verdict;
}

/* Finds the least change to one rule with which the rules in force have a plan. */
static bool find_cure(struct inquiry *inquiry, struct rule *rule, struct cure *cure)
{
    *cure = (struct cure){.rule = *rule};
    cure->rule.is_waived = true;
    if (rule->kind == RULE_PITCHER || ask_with(inquiry, rule, cure->rule) != FOUND)
        return false;
    do
        ease(inquiry->game, rule, cure);
    while (!cure->rule.is_waived && ask_with(inquiry, rule, cure->rule) != FOUND);
    return true;
}

/* To raise the limit at every position would raise the pitcher's too, where one may be enough. */
static bool find_narrow_cure(struct inquiry *inquiry, struct rule *rule, struct cure *cure)
{
    struct game *game = inquiry->game;
    const struct rule given = *rule;
    if (rule->kind != RULE_MAX_AT || *rule->text)
        return false;
    struct rule *own = &game->rules[game->rule_count++];
    bool found = false;
    for (unsigned position = game->position_count; !found && position--;) {
        *own = given;
        own->spots &= BIT(position);
        rule->spots = given.spots & ~BIT(position);
        found = own->spots && find_cure(inquiry, own, cure) && !cure->rule.is_waived;
        jari_print_to(cure->text, sizeof cure->text, "%s=", game->positions[position]);
    }
    game->rule_count--;
    *rule = given;
    cure->rule.text = cure->text;
    return found;
}

static struct argument cure_argument(const struct rule *rule, char value[VALUE_BYTES])
{
    return rule->kind == RULE_BENCH ? JARI_OPTION("bench", "free")
                                    : jari_field_rule_argument(rule, value);
}

static bool is_option_given(const struct rule *rule)
{
    return rule->kind == RULE_BENCH || (!rule->is_waived && rule->kind != RULE_NEEDS);
}

static void tell_cure(const struct game *game, const struct cure *cure, jari_error *error)
{
    char value[VALUE_BYTES];
    const struct rule *rule = &cure->rule;
    if (is_option_given(rule))
        JARI_ADD(error, "plan-with", "there is a plan with {option}", cure_argument(rule, value));
    else if (rule->kind != RULE_NEEDS)
        JARI_ADD(error, "plan-without", "there is a plan without {option}",
                 cure_argument(rule, value));
    else if (rule->is_waived)
        JARI_ADD(error, "plan-if-able", "there is a plan if {name} may play other positions",
                 game->players[jari_set_lowest(rule->players)].name);
    else
        JARI_ADD(error, "plan-if-able-at", "there is a plan if {name} may play {position}",
                 game->players[jari_set_lowest(rule->players)].name,
                 game->positions[cure->position]);
}

/* Of the players whose needs clash, one is enough to show the way. */
static unsigned tell_cures(struct inquiry *inquiry, const bool *clashes, jari_error *error)
{
    struct game *game = inquiry->game;
    unsigned cures = 0;
    for (size_t i = 0; i < game->rule_count && cures < MOST_CURES; i++) {
        struct cure cure;
        if (!clashes[i] || !(find_narrow_cure(inquiry, &game->rules[i], &cure) ||
                             find_cure(inquiry, &game->rules[i], &cure)))
            continue;
        tell_cure(game, &cure, error);
        cures++;
        if (cure.rule.kind == RULE_NEEDS)
            break;
    }
    return cures;
}

/* With only the rules that clash in force: the first that an option can ease, or NULL. */
static struct rule *find_first_step(struct inquiry *inquiry, struct cure *cure)
{
    struct game *game = inquiry->game;
    for (struct rule *rule = game->rules; rule < game->rules + game->rule_count; rule++)
        if (!rule->is_waived && rule->kind < RULE_PITCHER && find_cure(inquiry, rule, cure) &&
            is_option_given(&cure->rule))
            return rule;
    return NULL;
}

jari_status jari_refuse_game(struct game *game, struct hunt *hunt, jari_error *error)
{
    JARI_SCRATCH(scratch);
    bool *clashes = JARI_TAKE(&scratch, clashes, game->rule_count);
    if (!clashes)
        return JARI_FAIL_MEMORY(error);
    struct inquiry inquiry = {game, hunt, .keeps_exempt = true};
    jari_error count;
    keep_to_clash(&inquiry, jari_field_check_shortage(game, &count) == JARI_OK ? NULL : &count);
    tell_clash(game, jari_field_check_shortage(game, error) != JARI_OK, error);
    struct cure step;
    struct rule *eased = find_first_step(&inquiry, &step);
    for (size_t i = 0; i < game->rule_count; i++)
        clashes[i] = !game->rules[i].is_waived;
    waive(game, 0, game->rule_count, false);
    inquiry = (struct inquiry){game, hunt, .keeps_exempt = false};
    unsigned cures = tell_cures(&inquiry, clashes, error);
    char value[VALUE_BYTES];
    if (!cures && eased && ask_with(&inquiry, eased, step.rule) == REFUTED)
        JARI_ADD(error, "first-of-cures", "{option} ends this clash, but there is another",
                 cure_argument(&step.rule, value));
    JARI_ADD(error, "field-anyway", "{option} breaks as few rules as it can",
             jari_option("anyway"));
    return JARI_IMPOSSIBLE;
}
