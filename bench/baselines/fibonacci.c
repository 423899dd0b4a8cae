/* A theater with no VIP, by GMP's own Fibonacci and printing. */
#include <stdio.h>

#include <gmp.h>

int main(void)
{
    unsigned long seats = 0;
    if (scanf("%lu", &seats) != 1)
        return 1;
    mpz_t count;
    mpz_init(count);
    mpz_fib_ui(count, seats + 1);
    mpz_out_str(stdout, 10, count);
    putchar('\n');
    return 0;
}
