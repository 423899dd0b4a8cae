# A wrong solution to problem 2302, for jari stress to find.
BEGIN { ways[1] = 1; ways[2] = 2; for (n = 3; n <= 40; n++) ways[n] = ways[n - 1] + ways[n - 2] }
NR == 1 { seats = $1; count = 1 }
NR > 2 { count *= ways[$1 - last - 1]; last = $1 }
END { printf "%d\n", count * ways[seats - last] }
