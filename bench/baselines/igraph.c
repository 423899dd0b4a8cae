/* One room of problem 11014, by igraph's maximum bipartite matching. */
#include <igraph.h>
#include <stdio.h>
#include <stdlib.h>

/* Numbers the seats from 0, and gives a broken one -1. */
static void read_seats(long cells, long columns, igraph_integer_t *seats, igraph_vector_bool_t *odd)
{
    for (long cell = 0; cell < cells; cell++) {
        int byte = getchar_unlocked();
        if (byte == '\n')
            byte = getchar_unlocked();
        seats[cell] = byte == '.' ? igraph_vector_bool_size(odd) : -1;
        if (byte == '.')
            igraph_vector_bool_push_back(odd, cell % columns % 2);
    }
}

int main(void)
{
    long rows = 0;
    long columns = 0;
    if (scanf("%*d %ld %ld", &rows, &columns) != 2)
        return 1;
    long cells = rows * columns;
    igraph_integer_t *seats = calloc((size_t)cells, sizeof *seats);
    if (!seats)
        return 1;
    igraph_vector_bool_t odd;
    igraph_vector_int_t edges;
    igraph_vector_bool_init(&odd, 0);
    igraph_vector_int_init(&edges, 0);
    read_seats(cells, columns, seats, &odd);
    for (long cell = 0; cell < cells; cell++) {
        if (seats[cell] < 0 || cell % columns == columns - 1)
            continue;
        for (long other = cell + 1 - columns; other <= cell + 1 + columns; other += columns)
            if (other >= 0 && other < cells && seats[other] >= 0) {
                igraph_vector_int_push_back(&edges, seats[cell]);
                igraph_vector_int_push_back(&edges, seats[other]);
            }
    }
    igraph_t graph;
    igraph_integer_t pairs = 0;
    igraph_create(&graph, &edges, igraph_vector_bool_size(&odd), IGRAPH_UNDIRECTED);
    igraph_maximum_bipartite_matching(&graph, &odd, &pairs, NULL, NULL, NULL, 0);
    printf("%ld\n", (long)(igraph_vector_bool_size(&odd) - pairs));
    free(seats);
    return 0;
}
