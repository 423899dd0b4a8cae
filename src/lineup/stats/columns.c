#include "lineup/stats/columns.h"

#include "base/memory.h"
#include "base/messages/error.h"
#include "table/full_name.h"

#include <string.h>

/* In Korean tables 사구 is 死球, a hit batter; a walk is 볼넷 or 4구. */
static const struct field fields[STATS_FIELDS] = {
    [STATS_PA] = {"PA", "plate appearances|plate appearance|TPA|타석|타석수|打席|打席数"},
    [STATS_AB] = {"AB", "at bats|at bat|ABs|타수|打数"},
    [STATS_H] = {"H", "hits|hit|안타|총안타|安打|安打数"},
    [STATS_1B] = {"1B", "singles|single|1Bs|X1B|1루타|단타|単打|一塁打|1塁打"},
    [STATS_2B] = {"2B", "doubles|double|2Bs|X2B|H2B|2루타|2타|이루타|二塁打|2塁打"},
    [STATS_3B] = {"3B", "triples|triple|3Bs|X3B|H3B|3루타|3타|삼루타|三塁打|3塁打"},
    [STATS_HR] = {"HR", "home runs|home run|homers|HRs|홈런|本塁打|ホームラン"},
    [STATS_BB] = {"BB", "walks|walk|BBs|bases on balls|base on balls|볼넷|4구|四球"},
    [STATS_BB_AND_HBP] = {"BB+HBP", "사사구|4사구|四死球"},
    [STATS_HBP] = {"HBP", "hit by pitch|hit by pitches|HP|사구|몸에 맞는 공|몸에 맞는 볼|死球"},
    [STATS_SO] = {"SO", "strikeouts|strikeout|K|Ks|삼진|三振"},
    [STATS_SF] = {"SF",
                  "sacrifice flies|sacrifice fly|sac flies|sac fly|희비|희플|희생플라이|犠飛"},
    [STATS_SH] = {"SH", "SAC|sacrifice hits|sacrifice hit|sacrifice bunts|sacrifice bunt|sac bunts|"
                        "sacrifices|희타|희생타|희생번트|犠打"},
    [STATS_ROE] = {"ROE", "reached on error|reached on errors|RBOE|실책 출루|失策出塁|敵失"},
    [STATS_NAME] = {"name",
                    "player|player name|full name|batter|batter name|hitter|"
                    "players|names|athlete|athlete name|"
                    "last name, first name|이름|선수명|선수|성명|타자|選手名|選手|名前|氏名"},
    [STATS_GIVEN_NAME] = {"first name", GIVEN_NAME_TITLES},
    [STATS_FAMILY_NAME] = {"last name", FAMILY_NAME_TITLES},
    [STATS_ID] = {"id", "player id|batter id|number|jersey|jersey number|no|#|등번호|배번|背番号"},
    [STATS_TEAM] = {"team", "Tm|team id|team name|club|팀|팀명|소속|チーム|球団"},
    [STATS_YEAR] = {"year", "season|year id|연도|년도|시즌|年度|年"},
    [STATS_BATS] = {"bats", "bat side|batting side|batting hand|B/T|bats/throws|좌우|투타|投打"},
    [STATS_GENDER] = {"gender", "sex|성별|性別"},
};

const char *jari_stats_field_name(enum stats_field field)
{
    return fields[field].name;
}

static const char other_groups[] = "pitching|fielding|catching|defense|투구|수비|投球|守備";

/* Scorekeeping apps put "Batting", "Pitching" and "Fielding" above the header, and repeat titles
 * such as H and 2B under each. Then the counts are only those under "Batting". */
static void keep_to_batting(const struct table *table, struct header *header)
{
    size_t above = header->row;
    while (above && !jari_table_row_width(table, --above))
        continue;
    size_t first = NO_COLUMN;
    size_t end = NO_COLUMN;
    bool has_others = false;
    for (size_t column = 0; above < header->row && column < header->end; column++) {
        const char *group = jari_table_cell(table, above, column);
        if (first == NO_COLUMN && jari_is_one_of(group, "batting|hitting|offense|타격|打撃")) {
            first = column;
        } else if (jari_is_one_of(group, other_groups)) {
            has_others = true;
            end = first != NO_COLUMN && end == NO_COLUMN ? column : end;
        }
    }
    if (first == NO_COLUMN || !has_others)
        return;
    struct header batting = jari_header_at(table, header->row, first, end, fields, STATS_COUNTS);
    memcpy(header->columns, batting.columns, STATS_COUNTS * sizeof *header->columns);
    header->end = batting.end;
}

static struct header find_header(const struct table *table)
{
    struct header header = jari_header_find(table, fields, STATS_FIELDS);
    keep_to_batting(table, &header);
    return header;
}

/* The counts that are needed and not there. */
static struct listing list_missing(const struct header *header)
{
    static const struct {
        enum stats_field field, substitute;
        const char *text;
    } needed[] = {{STATS_AB, STATS_PA, "AB/PA"}, {STATS_H, STATS_1B, "H/1B"},
                  {STATS_2B, STATS_2B, "2B"},    {STATS_3B, STATS_3B, "3B"},
                  {STATS_HR, STATS_HR, "HR"},    {STATS_BB, STATS_BB_AND_HBP, "BB"}};
    struct listing missing = {.style = LIST_AND};
    for (size_t i = 0; i < JARI_COUNT(needed); i++)
        if (header->columns[needed[i].field] == NO_COLUMN &&
            header->columns[needed[i].substitute] == NO_COLUMN)
            jari_listing_add(&missing, needed[i].text);
    return missing;
}

bool jari_stats_sheet_fits(const struct table *table, const void *context)
{
    (void)context;
    struct header header = find_header(table);
    return !list_missing(&header).count && header.row + 1 < table->row_count;
}

static bool has_title(const struct table *table, const struct header *header, const char *titles)
{
    for (size_t column = 0; column < header->end; column++)
        if (jari_is_one_of(jari_table_cell(table, header->row, column), titles))
            return true;
    return false;
}

static jari_status check_needed(const struct table *table, const struct header *header,
                                jari_error *error)
{
    struct listing missing = list_missing(header);
    if (!missing.count)
        return JARI_OK;
    jari_status status =
        JARI_FAIL_AT(error, table->input.name, jari_table_line(table, header->row),
                     "missing-counts", "{columns} [is|are] missing from the header", &missing);
    struct argument option = jari_option("column");
    if (has_title(table, header, "BsR|xwOBA|NameASCII|wRAA|wRC+"))
        JARI_ADD(error, "export-fangraphs",
                 "on FanGraphs, export the Standard report, which has them, or name a column with "
                 "{option} HEADER=MEANING",
                 option);
    else if (has_title(table, header, "Rbat|Rbaser|WAA|Rbat+|rOBA|Player-additional"))
        JARI_ADD(error, "export-baseball-reference",
                 "on Baseball-Reference, export the Standard Batting table, which has them, or "
                 "name a column with {option} HEADER=MEANING",
                 option);
    else
        JARI_ADD(error, "export-batting",
                 "export the standard batting table, or name a column with {option} HEADER=MEANING",
                 option);
    return status;
}

/* The first row with text after `row`, or else `row`. */
static size_t next_row(const struct table *table, size_t row)
{
    for (size_t next = row + 1; next < table->row_count; next++)
        if (jari_table_row_width(table, next))
            return next;
    return row;
}

static bool holds_words(const struct table *table, size_t row, size_t column)
{
    double number = 0;
    return !jari_is_blank(jari_table_cell(table, row, column)) &&
           jari_table_number(table, row, column, "", &number, NULL) != JARI_OK;
}

/* Names under no title, as spreadsheets and R leave them, are used. Those under an unknown title
 * could be anything, so they are only pointed out. */
static void look_for_names(const struct table *table, struct header *header)
{
    for (enum stats_field field = STATS_NAME; field <= STATS_FAMILY_NAME; field++)
        if (header->columns[field] != NO_COLUMN)
            return;
    size_t row = next_row(table, header->row);
    if (row == header->row)
        return;
    for (size_t column = 0; column < JARI_MIN(header->columns[STATS_HR], header->end); column++) {
        bool passed_over = !holds_words(table, row, column);
        for (enum stats_field field = 0; field < STATS_FIELDS; field++)
            passed_over |= header->columns[field] == column;
        if (passed_over)
            continue;
        const char *title = jari_table_cell(table, header->row, column);
        char setting[100];
        jari_print_to(setting, sizeof setting, "%.80s=name", title);
        if (!*title)
            header->columns[STATS_NAME] = column;
        else if (header->columns[STATS_ID] == NO_COLUMN)
            JARI_NOTE(&table->input, jari_table_line(table, header->row), "batters-numbered",
                      "no column has names, so the batters are numbered; if '{column}' has them, "
                      "add {option}",
                      title, JARI_OPTION("column", setting));
        return;
    }
}

jari_status jari_stats_header(const struct table *table, struct header *header, jari_error *error)
{
    *header = find_header(table);
    JARI_TRY(jari_header_check(table, header, fields, STATS_FIELDS, error));
    JARI_TRY(check_needed(table, header, error));
    size_t *at = header->columns;
    if (at[STATS_AB] != NO_COLUMN)
        at[STATS_PA] = NO_COLUMN;
    if (at[STATS_H] != NO_COLUMN)
        at[STATS_1B] = NO_COLUMN;
    at[at[STATS_BB] != NO_COLUMN ? STATS_BB_AND_HBP : STATS_HBP] = NO_COLUMN;
    look_for_names(table, header);
    return JARI_OK;
}

size_t jari_stats_end(const struct body *body)
{
    const struct table *table = body->table;
    struct word_set headings = jari_word_set(other_groups);
    size_t turns = JARI_MIN(body->header.columns[STATS_AB], body->header.columns[STATS_PA]);
    size_t row = body->header.row + 1;
    for (; row < table->row_count; row++) {
        const char *first = jari_body_first_cell(body, row);
        if (first == jari_table_cell(table, row, jari_table_row_width(table, row) - 1) &&
            jari_word_set_has(&headings, first, strlen(first)) &&
            holds_words(table, next_row(table, row), turns))
            break;
    }
    return row;
}

static bool means(const char *title, enum stats_field field)
{
    return jari_same_title(title, fields[field].name) ||
           jari_is_one_of(title, fields[field].synonyms);
}

jari_status jari_stats_column(const struct table *table, const struct header *header,
                              const char *title, size_t *column, jari_error *error)
{
    if (jari_header_column(table, header, title, column, NULL) == JARI_OK)
        return JARI_OK;
    for (enum stats_field field = 0; field < STATS_FIELDS; field++)
        if (header->columns[field] != NO_COLUMN && means(title, field)) {
            *column = header->columns[field];
            return JARI_OK;
        }
    return jari_header_column(table, header, title, column, error);
}

enum stats_field jari_stats_coded_field(const char *title)
{
    return means(title, STATS_BATS)     ? STATS_BATS
           : means(title, STATS_GENDER) ? STATS_GENDER
                                        : STATS_FIELDS;
}
