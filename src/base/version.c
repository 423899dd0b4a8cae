/* What is running: the version, and the kernel that this processor allows. */
#include <jari/core.h>

const char *jari_version(void)
{
    return JARI_VERSION;
}

jari_kernel jari_kernel_best(void)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
        return JARI_KERNEL_AVX2;
#endif
    return JARI_KERNEL_PORTABLE;
}
