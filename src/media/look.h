// The light and the colours of a level; the defaults are the valley's. Nothing in the simulation
// depends on them. Shaders see each number and colour as a constant, `look_` and its key.
#pragma once
#include "io/keys.h"
#include "media/colour.h"

namespace media {

// The forge makes every kind of prop once for each of these, in a folder of assets/props.
enum class PropSet { Valley, Dunes, Glacier };
inline const io::Choices propSetNames{"valley", "dunes", "glacier"};

struct Look {
  // The air. The sky runs from `horizon` through `sky` to `zenith`, and is `glow` around the sun.
  double sunBearing = 127, sunHeight = 15;
  double haze = 720;  // metres of air that hide about two thirds of what lies behind them
  Colour zenith = 0x3f7f9a, sky = 0x9dbfb8, horizon = 0xf7c08c, glow = 0xffe2a8, fog = 0x4680a0;
  Colour sun = 0xffe0b8, shade = 0x4a7096;
  io::FilePath clouds{"skies/valley.png"};  // a panorama, clear where the bare sky shows

  // The ground is `meadow` and `moss` in patches, `woods` under trees, and `rock` where it is
  // steep. `cover` lies on trails, patches and shores, and `peak` on summits and in strata.
  Colour meadow = 0xdca548, moss = 0x8c9842, woods = 0x5c8040, rock = 0x9a8580;
  Colour cover = 0xd9ab7c, peak = 0xfff0e8, water = 0x58b0b8;
  double rockSlope = 38;
  double treeLine = 125, snowLine = 150;  // the z above which the land is bare, and white
  double trails = 1.1;                    // half their width
  double patches = 0;                     // roughly the share of level ground that they take
  double strata = 0;                      // how strongly cliffs are banded
  double drifts = 0.03;                   // the slope of bumps that only the light shows
  double ridges = 1;                      // scales the hills beyond the map's edge
  io::FilePath detail{"land/valley_detail.png"};

  // What stands on it.
  double grass = 1;  // how densely tufts grow
  double grassHeight = 0.36;
  Colour straw = 0xffe9a0;  // the tips of the blades
  double flowers = 0.2;
  PropSet props = PropSet::Valley;

  Vec3 TowardSun() const { return Direction(sunBearing, sunHeight); }

  void Keys(auto& key) {
    constexpr double highest = 1e6;
    key("sun_bearing", sunBearing, -360, 360);
    key("sun_height", sunHeight, 1, 89);
    key("haze", haze, 10, highest);
    key("zenith", zenith);
    key("sky", sky);
    key("horizon", horizon);
    key("glow", glow);
    key("fog", fog);
    key("sun", sun);
    key("shade", shade);
    key("clouds", clouds);
    key("meadow", meadow);
    key("moss", moss);
    key("woods", woods);
    key("rock", rock);
    key("cover", cover);
    key("peak", peak);
    key("water", water);
    key("rock_slope", rockSlope, 5, 90);
    key("tree_line", treeLine, 0, highest);
    key("snow_line", snowLine, 0, highest);
    key("trails", trails, 0, 10);
    key("patches", patches, 0, 1);
    key("strata", strata, 0, 1);
    key("drifts", drifts, 0, 1);
    key("ridges", ridges, 0, 10);
    key("detail", detail);
    key("grass", grass, 0, 1);
    key("grass_height", grassHeight, 0.05, 2);
    key("straw", straw);
    key("flowers", flowers, 0, 1);
    key("props", props, propSetNames);
  }
};

}  // namespace media
