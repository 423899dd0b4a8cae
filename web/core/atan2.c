/* The order of angles decides which seats of a curved hall are taken, and seats on one radius
 * differ only in the last bit. glibc nearly always rounds that bit correctly and wasi-libc often
 * does not, so this takes its place, and rounds from 113 bits. */
#include <math.h>

double atan2(double y, double x)
{
    return (double)atan2l((long double)y, (long double)x);
}
