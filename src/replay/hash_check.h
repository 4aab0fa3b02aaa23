// Holds a game to the hashes of the replay that it plays.
#pragma once
#include "io/failure.h"
#include "replay/runner.h"

namespace replay {

class Divergence : public io::Failure {
 public:
  using io::Failure::Failure;
};

class HashCheck : public TickObserver {
 public:
  // `name` is for the message.
  HashCheck(const Recording& replay, std::string name)
      : hashes_(replay.hashes), rules_(replay.rules), name_(std::move(name)) {}

  void Ticked(const Recording& game, const World& world) override;  // throws Divergence

 private:
  std::map<int, std::uint64_t> hashes_;
  int rules_;
  std::string name_;
};

}  // namespace replay
