/* Holds the build to abi.txt, and plants faults in copies of it to see that the check can fail. */
#include "support/support.h"

#define CHECK_ABI SOURCE_DIR "/scripts/check-abi"

static void copy_build(void)
{
    if (JARI_WITH_CHARTS + JARI_WITH_CBC < 2)
        skip();
    assert_exit(run("rm -rf include lib && cp -R '%s/include' . && mkdir lib &&"
                    " cp '%s'/src/libjari*.so lib",
                    SOURCE_DIR, BUILD_DIR),
                0);
}

/* Applies a sed script to the copied headers, which it must change. */
static void edit_headers(const char *script)
{
    assert_exit(run("cat include/jari/*.h >before && sed -i -E '%s' include/jari/*.h &&"
                    " ! cat include/jari/*.h | cmp -s before -",
                    script),
                0);
}

static struct run check_copy(void)
{
    return run("'%s' include lib", CHECK_ABI);
}

TEST(the_build_keeps_the_released_abi)
{
    copy_build();
    assert_exit(check_copy(), 0);
}

TEST(additions_pass)
{
    copy_build();
    edit_headers("s/^} jari_room_options;/double added; &/");
    edit_headers("s/^} jari_status;/, JARI_ADDED &/");
    edit_headers("s/^} jari_error;/& JARI_API int jari_added(void);/");
    edit_headers("s/define JARI_VERSION .*/define JARI_VERSION \"1.99.0\"/");
    write_file("include/jari/added.h", "#define JARI_ADDED_LIMIT 7\n");
    assert_exit(check_copy(), 0);
}

/* Each fault has a line of the report to itself, so one run shows them all. */
TEST(changed_declarations_fail)
{
    static const char *const faults[][2] = {
        {"s/^} jari_error;/int added; &/", "struct jari_error ends"},
        {"s/^} jari_seat;/bool in_the_padding; &/", "struct jari_seat ends"},
        {"s/^ +jari_front front;/int inserted; &/", "jari_room_options field 03"},
        {"s/^ +double time_limit;/int64_t time_limit;/", "jari_search_options field 02"},
        {"s/^} jari_output;/int added; &/; s/^ +unsigned style;/int style;/", "output field 05"},
        {"s/JARI_RESEAT_RING = 4/JARI_RESEAT_RING = 8/", "constant JARI_RESEAT_RING"},
        {"s/^ +JARI_GAVE_UP,/JARI_INSERTED, &/", "constant JARI_GAVE_UP"},
        {"s/define JARI_MAX_TOP 1000/define JARI_MAX_TOP 999/", "constant JARI_MAX_TOP"},
        {"/define JARI_MAX_ROOMS/d", "constant JARI_MAX_ROOMS"},
        {"s/bool (jari_capacity_proven)/int \\1/", "function jari_capacity_proven"},
        {"s/(jari_room_free[(])/\\1int added, /", "function jari_room_free"},
        {"/JARI_API void jari_answer_free/d", "function jari_answer_free"},
        {"/include <jari.theater.h>/d", "jari/jari.h includes jari/theater.h"},
    };
    copy_build();
    for (size_t i = 0; i < COUNT(faults); i++)
        edit_headers(faults[i][0]);
    const char *report = assert_exit(check_copy(), 1).out;
    for (size_t i = 0; i < COUNT(faults); i++)
        assert_contains(report, faults[i][1]);
}

TEST(a_lost_header_export_or_library_name_fails)
{
    copy_build();
    assert_exit(run("rm include/jari/mip.h && echo 'void jari_other(void) {}' >stub.c &&"
                    " cc -shared stub.c -Wl,-soname,libjari-mip.so.1 -o lib/libjari-mip.so &&"
                    " nm -D --defined-only -j lib/libjari-chart.so | sed 's/.*/void &(void) {}/' |"
                    " cc -shared -x c - -Wl,-soname,libjari-chart.so.2 -o renamed.so &&"
                    " mv renamed.so lib/libjari-chart.so"),
                0);
    const char *report = assert_exit(check_copy(), 1).out;
    assert_contains(report, "header jari/mip.h");
    assert_contains(report, "libjari-mip.so.1 exports jari_cbc");
    assert_contains(report, "libjari-chart.so.1 exports");
}

RUN_TESTS(cmocka_unit_test(the_build_keeps_the_released_abi), cmocka_unit_test(additions_pass),
          cmocka_unit_test(changed_declarations_fail),
          cmocka_unit_test(a_lost_header_export_or_library_name_fails))
