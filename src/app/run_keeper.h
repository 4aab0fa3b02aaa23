// What is kept of a game that a person plays: its best score, its line in the history and, if it is
// a long one, its save. No trouble with these stops the game.
#pragma once
#include "app/saved_game.h"
#include "app/screens/context.h"
#include "app/stage.h"

namespace app {

class RunKeeper {
 public:
  RunKeeper(ScreenContext& context, const Stage& stage,
            const std::optional<profile::Run>& continued);

  void Save();       // and waits for the file
  void SaveIfDue();  // and does not

  // As the game is decided or left. Answers whether it has set a best score.
  bool Store();
  void Abandon();  // the same, but it cannot be continued

  // Before a lecture changes the game: it counts as it stands, and what follows does not.
  void Branch();

  bool IsSaved() const { return save_ && !failing_; }
  const std::string& Level() const { return card_; }  // its id, if the menu has it
  std::string ScoreName() const;

 private:
  void Write(bool wait);
  void Note();

  ScreenContext& context_;
  const Stage& stage_;
  std::string card_;
  profile::Run run_;
  std::optional<SavedGame> save_;
  int savedAt_ = 0;  // the tick
  bool failing_ = false, decided_ = false;
};

}  // namespace app
