#include "formats/models/clips.h"

#include <algorithm>
#include <array>
#include <string_view>

#include "io/failure.h"
#include "io/text.h"

namespace formats {

namespace {

// The first frames of the clips of a standard player model, and its end.
constexpr std::array standardStarts{0,   40,  46,  54,  58,  62,  66,  72,  84,  95, 112,
                                    123, 135, 154, 160, 169, 173, 178, 184, 190, 198};
constexpr int shortestStandardModel = 173;

// Many models name all their pain frames alike, and all their death frames.
constexpr std::array oftenUnmarkedStarts{58, 62, 184, 190};

struct FrameName {
  std::string stem;
  std::int64_t number = -1;
};

FrameName Parse(const std::string& raw) {
  constexpr std::string_view digits = "0123456789", separators = "_-. ";
  const std::string name = io::Lower(raw);
  std::size_t numberAt = name.find_first_of(digits);
  const std::size_t after = name.find_first_not_of(digits, numberAt);
  const std::size_t second = name.find_first_not_of(separators, after);
  if (second != after && second == name.find_first_of(digits, after) && second < name.size()) {
    numberAt = second;  // "pain1_4" is frame 4 of "pain1"
  }
  std::string stem = name.substr(0, numberAt);
  stem.erase(stem.find_last_not_of(separators) + 1);
  return {stem, numberAt < name.size() ? std::stoll(name.substr(numberAt)) : -1};
}

// "pain201" is the first frame of "pain2".
bool StartsHundred(const FrameName& name) { return name.number >= 100 && name.number % 100 <= 1; }

void AddClipsByName(std::vector<Clip>& clips, const std::vector<FrameName>& names, int from) {
  for (int frame = from; frame < std::ssize(names); ++frame) {
    const FrameName& name = names[frame];
    if (frame == from || name.stem != names[frame - 1].stem ||
        (StartsHundred(name) && name.number > names[frame - 1].number + 1)) {
      const std::string suffix = StartsHundred(name) ? std::to_string(name.number / 100) : "";
      clips.push_back({name.stem + suffix, frame, 0});
    }
    ++clips.back().count;
  }
}

bool FollowsStandard(const std::vector<Clip>& clips, int frames) {
  return frames >= shortestStandardModel &&
         std::all_of(standardStarts.begin(), standardStarts.end() - 1, [&](int start) {
           return start >= frames || std::ranges::count(oftenUnmarkedStarts, start) > 0 ||
                  std::ranges::count(clips, start, &Clip::first) > 0;
         });
}

std::vector<Clip> StandardClips(const std::vector<FrameName>& names) {
  const int frames = static_cast<int>(names.size());
  std::vector<Clip> clips;
  for (std::size_t i = 0; i + 1 < standardStarts.size() && standardStarts[i] < frames; ++i) {
    const int end = std::min(standardStarts[i + 1], frames);
    clips.push_back({names[end - 1].stem, standardStarts[i], end - standardStarts[i]});
  }
  std::vector<Clip> numbered = clips;
  for (auto clip = clips.begin(); clip != clips.end(); ++clip) {
    if (std::ranges::count(clips, clip->name, &Clip::name) == 1) continue;
    const auto rank = std::ranges::count(clips.begin(), clip + 1, clip->name, &Clip::name);
    numbered[clip - clips.begin()].name += std::to_string(rank);
  }
  AddClipsByName(numbered, names, standardStarts.back());
  return numbered;
}

// How the names of each action's clips begin, the best first.
std::vector<std::string_view> UsualNames(Action action) {
  switch (action) {
    case Action::Stand: return {"stand", "stnd", "idle", "wait", "rest", "breath"};
    case Action::Run: return {"run", "walk", "move", "sprint", "gallop", "fly", "swim", "glide"};
    case Action::Attack: return {"att", "atak", "atk", "shoot", "fire", "melee", "bite", "punch"};
    case Action::Pain: return {"pain", "hurt", "hit", "damage", "flinch"};
    case Action::Salute: return {"salut", "taunt", "wave", "roar", "cheer"};
    case Action::Death: return {"death", "deth", "die", "dying", "dead"};
    case Action::Rear: return {"rear"};
    case Action::Freeze: return {"freeze"};
    case Action::Charge: return {"charge"};
  }
  return {};
}

Clip NamedClip(const std::vector<Clip>& clips, const std::string& name, const std::string& file) {
  std::vector<std::string> names;
  for (const Clip& clip : clips) {
    if (clip.name == io::Lower(name)) return clip;
    names.push_back(clip.name);
  }
  throw io::Failure(file + ": has no clip " + io::Quoted(name) + "; " +
                    io::Suggestion(name, names));
}

}  // namespace

std::vector<Clip> SplitIntoClips(const std::vector<std::string>& frameNames) {
  std::vector<FrameName> names(frameNames.size());
  std::ranges::transform(frameNames, names.begin(), Parse);
  std::vector<Clip> clips;
  AddClipsByName(clips, names, 0);
  return FollowsStandard(clips, static_cast<int>(names.size())) ? StandardClips(names) : clips;
}

const Clip* UsualClip(const std::vector<Clip>& clips, Action action) {
  // A name that begins with the word beats one that only holds it, as "crwalk" or "orc_run" does.
  for (const bool anywhere : {false, true}) {
    for (const std::string_view word : UsualNames(action)) {
      for (const Clip& clip : clips) {
        const std::size_t at = clip.name.rfind(word);
        const bool inside = at != std::string::npos && at > 0 &&
                            (word.size() > 3 || clip.name[at - 1] < 'a');  // not "soldier"
        if (clip.name.starts_with(word) || (anywhere && inside)) return &clip;
      }
    }
  }
  return nullptr;
}

std::array<Clip, media::actionCount> ChooseClips(const std::vector<Clip>& clips,
                                                 const media::Appearance::Clips& named,
                                                 const std::string& file) {
  const std::array names{named.stand, named.run,  named.attack, named.pain,  named.salute,
                         named.death, named.rear, named.freeze, named.charge};
  using enum Action;
  constexpr std::array fallbacks{Stand, Stand, Stand, Stand, Stand, Stand, Attack, Pain, Run};
  std::array<Clip, media::actionCount> chosen;
  for (int i = 0; i < media::actionCount; ++i) {
    const Clip* usual = UsualClip(clips, static_cast<Action>(i));
    const Clip& fallback = i == 0 ? clips.front() : chosen[static_cast<int>(fallbacks[i])];
    chosen[i] = !names[i].empty() ? NamedClip(clips, names[i], file) : usual ? *usual : fallback;
  }
  return chosen;
}

}  // namespace formats
