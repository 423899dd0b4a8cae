/* Counts the seatings of a row by Ryser's formula in Gray-code order, modulo 2^64.
 * Usage: baseline-ryser SEATS REACH */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_SEATS = 32 };

int main(int argc, char **argv)
{
    long seats = argc == 3 ? strtol(argv[1], NULL, 10) : 0;
    if (seats < 1 || seats > MOST_SEATS)
        return 2;
    long reach = strtol(argv[2], NULL, 10);
    uint64_t allowed[MOST_SEATS][MOST_SEATS];
    for (long seat = 0; seat < MOST_SEATS; seat++)
        for (long person = 0; person < MOST_SEATS; person++)
            allowed[seat][person] = labs(seat - person) <= reach;
    uint64_t choices[MOST_SEATS] = {0};
    uint64_t sum = 0;
    for (uint64_t step = 1; step >> seats == 0; step++) {
        int seat = __builtin_ctzll(step);
        uint64_t leaves = -(step >> (seat + 1) & 1);
        uint64_t product = 1;
        for (long person = 0; person < seats; person++)
            choices[person] += (allowed[seat][person] ^ leaves) - leaves;
        for (long person = 0; person < seats; person++)
            product *= choices[person];
        sum += (step ^ (uint64_t)seats) & 1 ? -product : product;
    }
    printf("%" PRIu64 "\n", sum);
    return 0;
}
