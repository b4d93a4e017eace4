/* orrery-bench-pykep TRANSFERS SPEEDS: solves with pykep's C++ library, and prints the processor
 * time that it took. It is a program of its own so that the libraries which came with pykep replace
 * none of orrery-bench's. */
#include "transfer.h"

#include <keplerian_toolbox/lambert_problem.hpp>

#include <cmath>
#include <cstdio>
#include <ctime>
#include <fstream>
#include <vector>

using kep_toolbox::array3D;

static array3D position_of(const PykepBody &body)
{
    return {{body.position[0], body.position[1], body.position[2]}};
}

static double speed_beside(const PykepBody &body, const array3D &velocity)
{
    double square = 0;
    for (size_t i = 0; i < 3; i++)
        square += (velocity[i] - body.velocity[i]) * (velocity[i] - body.velocity[i]);
    return std::sqrt(square);
}

static void solve(const std::vector<PykepTransfer> &transfers, std::vector<PykepSpeeds> &speeds)
{
    const int clockwise = 0, most_revolutions = 0;
    for (size_t i = 0; i < transfers.size(); i++) {
        const PykepTransfer &transfer = transfers[i];
        kep_toolbox::lambert_problem problem(position_of(transfer.from), position_of(transfer.to),
                                             transfer.flight_s, transfer.gm, clockwise,
                                             most_revolutions);
        speeds[i] = {speed_beside(transfer.from, problem.get_v1()[0]),
                     speed_beside(transfer.to, problem.get_v2()[0])};
    }
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        std::fputs("Usage: orrery-bench-pykep TRANSFERS SPEEDS\n", stderr);
        return 2;
    }
    std::vector<PykepTransfer> transfers;
    std::ifstream in(argv[1], std::ios::binary);
    for (PykepTransfer next; in.read(reinterpret_cast<char *>(&next), sizeof next);)
        transfers.push_back(next);
    std::vector<PykepSpeeds> speeds(transfers.size());

    solve(transfers, speeds); /* to warm the caches, as Orrery's are */
    std::clock_t began = std::clock();
    solve(transfers, speeds);
    std::printf("%.6f\n", static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC);

    std::ofstream out(argv[2], std::ios::binary);
    out.write(reinterpret_cast<const char *>(speeds.data()),
              static_cast<std::streamsize>(speeds.size() * sizeof(PykepSpeeds)));
    if (!transfers.empty() && out.flush())
        return 0;
    std::fprintf(stderr, "cannot read %s, or cannot write %s\n", argv[1], argv[2]);
    return 1;
}
