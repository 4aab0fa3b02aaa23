#include "formats/models/clips.h"

#include <algorithm>
#include <optional>
#include <string_view>
#include <tuple>

#include "io/failure.h"
#include "io/text.h"

namespace formats {

namespace {

// The first frames of the clips of a standard player model, and its end.
constexpr std::array standardStarts{0,   40,  46,  54,  58,  62,  66,  72,  84,  95, 112,
                                    123, 135, 154, 160, 169, 173, 178, 184, 190, 198};
constexpr std::array standardNames{"stand",  "run",     "attack", "pain",   "pain2",
                                   "pain3",  "jump",    "flip",   "salute", "taunt",
                                   "wave",   "point",   "crstnd", "crwalk", "crattak",
                                   "crpain", "crdeath", "death",  "death2", "death3"};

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
    case Action::Run:
      return {"run", "sprint", "gallop", "jog", "walk", "move", "fly", "swim", "glide"};
    case Action::Attack:
      return {"melee_att", "att",  "atak",  "atk",   "shoot", "fire",
              "melee",     "bite", "punch", "slash", "kick"};
    case Action::Pain: return {"pain", "hurt", "hit", "damage", "flinch"};
    case Action::Salute: return {"salut", "taunt", "wave", "roar", "cheer", "victory"};
    case Action::Death: return {"death", "deth", "die", "dying", "dead"};
    case Action::Rear: return {"rear"};
    case Action::Freeze: return {"freeze"};
    case Action::Charge: return {"charge"};
  }
  return {};
}

// Blender names a clip after its armature too: "Armature|Run".
std::string OwnName(const Clip& clip) { return clip.name.substr(clip.name.find('|') + 1); }

// How well a name says `word`; lower is better. "run" beats "run_back", which beats "orc_run".
std::optional<int> Match(const std::string& name, std::string_view word) {
  const std::string lower = io::Lower(name);
  const std::size_t at = lower.starts_with(word) ? 0 : lower.rfind(word);
  if (at >= name.size()) return std::nullopt;
  const bool beginsWord = at == 0 || lower[at - 1] < 'a' || lower[at - 1] == '|' ||
                          (name[at] != lower[at] && name[at - 1] == lower[at - 1]);
  if (!beginsWord && word.size() <= 3) return std::nullopt;  // "crwalk", but not "soldier"
  const std::size_t gap = std::min(lower.find_first_of("_- ", at), lower.size());
  const auto isLetter = [](char c) { return c >= 'a'; };
  const bool qualified = std::ranges::count_if(lower.substr(gap), isLetter) > 1;
  const bool rising = lower == "standup" || lower == "standing";  // from a seat, beside an "Idle"
  return at > 0 || rising ? 2 : qualified ? 1 : 0;
}

Clip NamedClip(const std::vector<Clip>& clips, const std::string& name, const std::string& file) {
  for (const Clip& clip : clips) {
    if (io::Lower(clip.name) == io::Lower(name)) return clip;
  }
  for (const Clip& clip : clips) {
    if (io::Lower(OwnName(clip)) == io::Lower(name)) return clip;
  }
  throw io::Failure(file + ": has no clip " + io::Quoted(name) + "; " +
                    io::Suggestion(name, io::NamesOf(clips, &Clip::name)));
}

}  // namespace

std::vector<Clip> SplitIntoClips(const std::vector<std::string>& frameNames) {
  std::vector<FrameName> names(frameNames.size());
  std::ranges::transform(frameNames, names.begin(), Parse);
  std::vector<Clip> clips;
  AddClipsByName(clips, names, 0);
  if (clips.size() == 1 && clips[0].count == standardStarts.back() &&
      !UsualClip(clips, Action::Stand) && !UsualClip(clips, Action::Run)) {
    clips.clear();
    for (std::size_t i = 0; i < standardNames.size(); ++i)
      clips.push_back(
          {standardNames[i], standardStarts[i], standardStarts[i + 1] - standardStarts[i]});
    return clips;
  }
  return FollowsStandard(clips, static_cast<int>(names.size())) ? StandardClips(names) : clips;
}

const Clip* UsualClip(const std::vector<Clip>& clips, Action action) {
  const std::vector<std::string_view> words = UsualNames(action);
  std::vector<std::tuple<int, std::size_t, std::size_t, const Clip*>> ranked;
  for (const Clip& clip : clips) {
    const std::string name = OwnName(clip);
    for (std::size_t i = 0; i < words.size(); ++i) {
      if (const auto match = Match(name, words[i]))
        ranked.emplace_back(*match, i, name.size(), &clip);
    }
  }
  return ranked.empty() ? nullptr : std::get<const Clip*>(std::ranges::min(ranked));
}

std::array<Clip, media::actionCount> ChooseClips(const std::vector<Clip>& clips,
                                                 const media::Appearance::Clips& named,
                                                 const std::string& file) {
  using enum Action;
  constexpr std::array fallbacks{Stand, Stand, Stand, Stand, Stand, Stand, Attack, Pain, Run};
  std::array<Clip, media::actionCount> chosen;
  const bool diesFirst = clips.size() > 1 && UsualClip(clips, Death) == clips.data();
  if (!clips.empty()) chosen[0] = clips[diesFirst ? 1 : 0];
  for (int i = 0; i < media::actionCount; ++i) {
    const Clip* usual = UsualClip(clips, static_cast<Action>(i));
    const Clip& fallback = chosen[static_cast<int>(fallbacks[i])];
    chosen[i] = !named[i].empty() ? NamedClip(clips, named[i], file) : usual ? *usual : fallback;
  }
  return chosen;
}

}  // namespace formats
