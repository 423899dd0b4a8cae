#include "base/numbers/fibonacci.h"

#include "base/numbers/product.h"

void jari_count_stretches(mpz_t product, const uint32_t *lengths, size_t count)
{
    struct product factors = {0};
    for (size_t i = 0; i < count; i++)
        if (lengths[i] > 1) {
            mpz_fib_ui(product, lengths[i] + 1);
            jari_product_take(&factors, product);
        }
    jari_product_end(&factors, product);
}
