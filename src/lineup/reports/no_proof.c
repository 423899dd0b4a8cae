/* The note that follows an order which is not proven. */
#include "lineup/lineup.h"

#include "base/messages/error.h"

static void describe_proof_time(jari_error *note, double seconds)
{
    static const struct {
        const char *name;
        double seconds;
    } units[] = {{JARI_WORDS("years"), 31557600},
                 {JARI_WORDS("days"), 86400},
                 {JARI_WORDS("hours"), 3600},
                 {JARI_WORDS("minutes"), 60},
                 {JARI_WORDS("seconds"), 1}};
    size_t unit = 0;
    while (units[unit].seconds > 1 && seconds < 2 * units[unit].seconds)
        unit++;
    double amount = seconds / units[unit].seconds;
    if (amount > 1000)
        (void)JARI_FAIL(note, JARI_OK, "proof-takes-ages",
                        "a proof would take over a thousand years");
    else
        (void)JARI_FAIL(note, JARI_OK, "proof-takes",
                        "a proof would take about {amount} {unit}; raise {option} (0 is none)",
                        jari_decimal(amount, amount < 1 ? 2 : amount < 2),
                        jari_term(units[unit].name), jari_option("time-limit"));
}

void jari_explain_no_proof(jari_error *note, const jari_lineup *lineup)
{
    const struct proof *proof = &lineup->proof;
    if (lineup->goal != JARI_LINEUP_PROVE || proof->complete)
        return;
    if (proof->seconds > 0)
        describe_proof_time(note, proof->seconds);
    else
        (void)JARI_FAIL(note, JARI_OK, "proof-unfinished",
                        "time ran out before the order was proven; raise {option} (0 is none)",
                        jari_option("time-limit"));
    if (proof->bound == BOUND_TOO_SLOW && proof->seconds > 0)
        JARI_ADD(note, "proof-time-is-a-guess",
                 "that time is an early guess, and the proof may take several times as long");
    if (proof->bound == BOUND_REFUSED)
        JARI_ADD(note, "no-bound",
                 "no bound was found to shorten the proof, as happens when a batter is hardly "
                 "ever out");
    /* Regression tightens the bound, and does nothing for covering every order. Pins cut the orders
     * to cover, and double the cost of the bound. */
    if (proof->bound != BOUND_UNTRIED && lineup->small_samples && lineup->regress == 0)
        JARI_ADD(note, "regress-shortens-proof",
                 "{option} evens out small samples, which often shortens a proof",
                 JARI_OPTION("regress", "auto"));
    if (proof->bound == BOUND_UNTRIED || proof->bound == BOUND_REFUSED)
        JARI_ADD(note, "pins-shorten-proof",
                 "each batter pinned to a slot, after the first, makes a proof shorter");
}
