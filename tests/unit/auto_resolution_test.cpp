// Dynamic resolution, fed with made-up frame times.
#include "render/auto_resolution.h"

#include "catch.h"
#include "namespaces.h"

namespace {

using Timings = AutoResolution::Timings;

// Ten seconds of frames with a hitch now and then. Returns how often the scale changed.
int FeedFrames(AutoResolution& resolution, double fixed, double perPicture) {
  int changes = 0;
  for (int frame = 0; frame < 600; ++frame) {
    const double scale = resolution.Scale(), hitch = frame % 50 == 0 ? 0.2 : 0;
    resolution.Note(fixed + perPicture * scale * scale + hitch);
    changes += resolution.Scale() != scale;
  }
  return changes;
}

}  // namespace

TEST_CASE("Resolution settles where a frame fits, and never falls below half", "[quality]") {
  AutoResolution resolution(GENERATE(Timings::AllWork, Timings::MayHoldWaits));
  CHECK(FeedFrames(resolution, 0.002, 0.008) == 0);
  CHECK(resolution.Scale() == 1);
  CHECK(FeedFrames(resolution, 0.004, 0.018) <= 4);
  CHECK(resolution.Scale() == Approx(0.75).margin(0.06));
  FeedFrames(resolution, 0.05, 0.05);
  CHECK(resolution.Scale() == Approx(0.5));
  FeedFrames(resolution, 0.002, 0.008);
  CHECK(resolution.Scale() == 1);
}

TEST_CASE("On a card, a wait for the screen does not blur the picture", "[quality]") {
  const double hertz = GENERATE(60, 50, 30);
  CAPTURE(hertz);
  AutoResolution resolution(Timings::MayHoldWaits);
  CHECK(FeedFrames(resolution, 1 / hertz, 0) == 2);  // one step, and its undoing
  CHECK(resolution.Scale() == 1);

  // Real work still lowers it afterwards.
  FeedFrames(resolution, 0.002, 0.08);
  CHECK(resolution.Scale() == Approx(0.5));
}

TEST_CASE("Without a card, a step stands even if a busy machine hides its gain", "[quality]") {
  AutoResolution resolution(Timings::AllWork);
  FeedFrames(resolution, 0.02, 0);
  CHECK(resolution.Scale() == Approx(0.5));
}

TEST_CASE("Without a card, the scenery thins further at half resolution, by degrees", "[quality]") {
  AutoResolution resolution(Timings::AllWork);
  const auto feed = [&](double fixed) {
    for (int frame = 0; frame < 600; ++frame) {
      const double scenery = resolution.Scenery();
      resolution.Note(fixed + 0.01 * scenery);
      REQUIRE(resolution.Scenery() == Approx(scenery).margin(0.01));
    }
  };
  feed(0.02);
  CHECK(resolution.Scale() == Approx(0.5));
  CHECK(resolution.Scenery() == Approx(0.3));
  feed(0.0105);  // it comes back as far as the frames allow
  CHECK(resolution.Scale() == Approx(0.5));
  CHECK(resolution.Scenery() == Approx(0.4));
  feed(0);
  CHECK(resolution.Scenery() == 1);

  AutoResolution onCard(Timings::MayHoldWaits);
  FeedFrames(onCard, 0.05, 0.05);
  CHECK(onCard.Scenery() == Approx(0.5));
}

TEST_CASE("Timed by a browser's frames, it falls under load and finds its way back", "[quality]") {
  AutoResolution resolution(Timings::Intervals);
  CHECK(FeedFrames(resolution, 1.0 / 60, 0) == 0);
  FeedFrames(resolution, 0.002, 0.08);
  CHECK(resolution.Scale() == Approx(0.5));
  for (int tens = 0; tens < 30; ++tens) FeedFrames(resolution, 1.0 / 60, 0);
  CHECK(resolution.Scale() == 1);
}
