#include "playtest/round_plan.h"

static GArray *shuffled_numbers(int count, GRand *random) {
    GArray *numbers = g_array_new(false, false, sizeof(int));
    for (int i = 0; i < count; i++) {
        g_array_insert_val(numbers, (guint)g_rand_int_range(random, 0, i + 1), i);
    }
    return numbers;
}

GArray *round_plan_create(const Study *study, GRand *random) {
    int courses = study->course_count;
    g_autoptr(GArray) feel_order = shuffled_numbers(study->feel_count, random);
    g_autoptr(GArray) course_order = shuffled_numbers(courses, random);
    GArray *plan = g_array_new(false, false, sizeof(Pairing));
    for (int i = 0; i < study->feel_count; i++) {
        for (int j = 0; j < i; j++) {
            for (int repeat = 0; repeat < study->repeats; repeat++) {
                // The sum's parity makes each feel A in half of its pairs. Repeats swap the sides,
                // and a pair that returns to a course does so the other way round.
                int swap = (i + j + repeat + (courses % 2 ? 0 : repeat / courses)) % 2;
                Pairing pairing = {g_array_index(course_order, int, (int)plan->len % courses),
                                   {g_array_index(feel_order, int, swap ? i : j),
                                    g_array_index(feel_order, int, swap ? j : i)}};
                g_array_insert_val(plan, (guint)g_rand_int_range(random, 0, (int)plan->len + 1),
                                   pairing);
            }
        }
    }
    return plan;
}
