// `blindside simulate --replay FILE` without the rest of the game, so that scripts/same_bits.sh
// can build it quickly in many ways. Usage: replay_hash FILE ASSETS
#include <iostream>

#include "app/match.h"
#include "namespaces.h"

int main(int argc, char** argv) try {
  if (argc != 3) return 2;
  Match match({.replay = argv[1]}, argv[2], TraceDetail::End);
  while (!match.Over()) match.Tick();
  match.Finish();
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 1;
}
