#include "lecture/lecture.h"

#include "campaign/make_world.h"
#include "io/level_file.h"

struct Lecture::Parts {
  Recording game;
};

Lecture::Lecture(Hall, Recording game, std::optional<int>, Renderer*)
    : parts_(std::make_unique<Parts>(Parts{std::move(game)})) {}

Lecture::~Lecture() = default;

void Lecture::Frame(const Input&, double) {}

bool Lecture::Paused() const { return true; }

World Lecture::GameWorld() const {
  World world = MakeWorld(parts_->game.level);
  for (const Command& command : parts_->game.commands) world.Tick(command);
  return world;
}

Recording Lecture::GameRecording() const { return parts_->game; }

std::string ListScenes(const std::filesystem::path& assets) {
  std::string list;
  for (const std::string& name : LevelNames(assets / "scenes")) list += name + '\n';
  return list;
}
