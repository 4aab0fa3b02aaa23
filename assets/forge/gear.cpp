// What the player holds and picks up. The weapons point along +x, in the left hand. They end where
// they leave the view, because a shorter model gets more out of MD2's 8-bit positions.
#include "jobs.h"
#include "md2_writer.h"
#include "skeleton.h"

namespace {

struct Gear {
  using enum Finish;
  static constexpr unsigned walnut = 0x9c5832, steel = 0x3a4862, gunmetal = 0x282c3c,
                            brass = 0xd9a24e, enamel = 0xe8dfc8, cyan = 0x6af0e0, amber = 0xffb040,
                            olive = 0x56684c;
  static constexpr unsigned glove = 0x3a3644, pad = 0x605a70, strap = 0xa86c3c, sleeve = 0x2f6a70,
                            fleece = 0xdccdb0;
  static constexpr Vec3 left{0, 1, 0};

  struct Section {
    double x, z, width, depth;
  };

  // A closed piece that runs along the barrel.
  static Part& Piece(Sculpture& gun, Finish finish, const Profile& profile, Colour colour,
                     const std::vector<Section>& sections, double y = 0) {
    std::vector<Ring> rings = {{{sections.front().x, y, sections.front().z}, 0, 0, colour}};
    for (const Section& s : sections) rings.push_back({{s.x, y, s.z}, s.width, s.depth, colour});
    rings.push_back({rings.back().centre, 0, 0, colour});
    return gun.Loft(finish, profile, left, rings);
  }

  // A piece of one section, `length` long.
  static Part& Band(Sculpture& gun, Finish finish, const Profile& profile, Colour colour,
                    Section start, double length, double y = 0) {
    Section end = start;
    end.x += length;
    return Piece(gun, finish, profile, colour, {start, end}, y);
  }

  // Fingers lie round the grip's axis: 0 degrees is the left side, 90 the top, -90 the underside.
  static Vec3 Around(const Section& grip, double x, double degrees, double gap) {
    return {grip.x + x, (grip.width + gap) * Cos(degrees),
            grip.z + (grip.depth + gap) * Sin(degrees)};
  }

  // The palm is under the grip, the thumb lies along its left and the fingers close over its right.
  static void Hand(Sculpture& gun, const Section& grip) {
    const Vec3 wrist = Around(grip, -0.075, -62, 0.045), palm = Around(grip, -0.005, -85, 0.014);
    gun.Loft(Leather, Polygon(8), {0.5, 1, 0.6},
             {{wrist + (wrist - palm) * 0.5, 0.03, 0.026, glove},
              {wrist, 0.028, 0.023, glove},
              {glm::mix(wrist, palm, 0.55), 0.042, 0.027, glove},
              {palm, 0.046, 0.021, glove},
              {Around(grip, 0.035, -125, 0.012), 0.04, 0.014, glove},
              {Around(grip, 0.04, -140, 0.01), 0, 0, glove}});
    const Vec3 ball = Around(grip, -0.03, -42, 0.02), knuckle = Around(grip, 0.008, -12, 0.014),
               joint = Around(grip, 0.042, 8, 0.012), tip = Around(grip, 0.072, 14, 0.008);
    gun.Loft(Leather, Polygon(8), upward,
             {{wrist, 0.018, 0.018, glove},
              {ball, 0.026, 0.021, glove},
              {knuckle, 0.0165, 0.015, glove},
              {glm::mix(knuckle, joint, 0.6), 0.0135, 0.0125, glove},
              {joint, 0.0148, 0.0135, pad},
              {tip, 0.012, 0.01, pad},
              {tip + Vec3(0.009, -0.002, 0), 0, 0, pad}})
        .Paint({left,
                strap,
                {{ball - Vec3(0.012, 0, 0.004), 0.011}, {glm::mix(ball, knuckle, 0.8), 0.006}}})
        .Paint({left, strap, {{glm::mix(joint, tip, 0.3), 0.007}, {tip, 0.006}}});
    for (int finger = 0; finger < 4; ++finger) {
      const double x = 0.066 - 0.024 * finger, radius = 0.0125 - 0.0005 * finger,
                   end = finger == 3 ? -218 : -236;
      gun.Loft(Leather, Polygon(6), {1, 0, 0},
               {{Around(grip, x - 0.02, -120, 0.012), radius, radius, glove},
                {Around(grip, x - 0.008, -170, 0.02), radius, radius, glove},
                {Around(grip, x, end + 26, 0.022), radius, radius, pad},
                {Around(grip, x + 0.004, end, 0.017), radius * 0.85, radius * 0.8, pad},
                {Around(grip, x + 0.005, end - 11, 0.013), 0, 0, pad}});
    }
    Forearm(gun, wrist);
  }

  static void Forearm(Sculpture& gun, Vec3 wrist) {
    const auto at = [&](double metres) { return wrist + Unit(Vec3(-0.66, 0.56, -0.5)) * metres; };
    gun.Loft(Leather, Polygon(8), upward,
             {{at(0.002), 0, 0, strap},
              {at(0.004), 0.032, 0.032, strap},
              {at(0.018), 0.034, 0.034, strap},
              {at(0.02), 0, 0, strap}});
    gun.Loft(Metal, Bevelled(), upward,
             {{at(0.009) + Vec3(0.004, 0.016, 0.016), 0.009, 0.009, brass},
              {at(0.009) + Vec3(0.004, 0.027, 0.027), 0.009, 0.009, brass},
              {at(0.009) + Vec3(0.004, 0.028, 0.028), 0, 0, brass}});
    gun.Loft(Cloth, Polygon(9), upward,
             {{at(0.024), 0, 0, fleece},
              {at(0.026), 0.037, 0.037, fleece},
              {at(0.038), 0.044, 0.044, fleece},
              {at(0.056), 0.043, 0.043, fleece},
              {at(0.06), 0.036, 0.036, fleece}});
    const Colour fold = Blend(sleeve, gunmetal, 0.45);
    gun.Loft(Cloth, Polygon(9), upward,
             {{at(0.055), 0.038, 0.038, fold},
              {at(0.085) + upward * 0.004, 0.048, 0.046, sleeve},
              {at(0.11), 0.045, 0.046, fold},
              {at(0.135) + left * 0.005, 0.054, 0.053, sleeve},
              {at(0.175), 0.053, 0.052, fold},
              {at(0.21), 0.06, 0.06, sleeve},
              {at(0.36), 0.066, 0.066, fold}});
  }

  // A plate on the left side, with a row of lamps and two screws.
  static void Gauge(Sculpture& gun, double x, double y, double z, Colour lamp) {
    Part& plate = Piece(gun, Ivory, Bevelled(0.2), enamel,
                        {{x, z, 0.003, 0.014},
                         {x + 0.01, z, 0.004, 0.02},
                         {x + 0.12, z, 0.004, 0.02},
                         {x + 0.13, z, 0.003, 0.014}},
                        y);
    plate.Paint({left, gunmetal, {{{x + 0.034, 0, z}, 0.011}, {{x + 0.096, 0, z}, 0.011}}});
    for (int i = 0; i < 5; ++i) {
      const double at = x + 0.033 + 0.015 * i;
      plate.Paint(
          {left, lamp, {{{at, 0, z - 0.003}, 0.004}, {{at + 0.004, 0, z + 0.003}, 0.004}}, 1});
    }
    for (const double screw : {0.012, 0.118})
      plate.Paint({left, brass, {{{x + screw, 0, z}, 0.004}}});
  }

  static Sculpture Rifle() {
    Sculpture gun;
    const Profile box = Bevelled(), round = Polygon(8, 22.5);
    Piece(gun, Wood, box, walnut,
          {{-0.17, -0.046, 0.02, 0.036},
           {-0.1, -0.032, 0.019, 0.028},
           {-0.02, -0.014, 0.023, 0.033}});
    Piece(gun, Metal, box, steel,
          {{-0.045, -0.012, 0.02, 0.027},
           {-0.015, -0.004, 0.027, 0.038},
           {0.19, -0.004, 0.027, 0.038}});
    Band(gun, Metal, box, brass, {-0.016, -0.004, 0.0285, 0.0395}, 0.012);
    Band(gun, Metal, box, brass, {0.182, -0.004, 0.029, 0.04}, 0.016);
    Gauge(gun, 0.025, 0.027, -0.004, cyan);
    Band(gun, Metal, box, gunmetal, {0.005, 0.035, 0.01, 0.004}, 0.17);
    for (int notch = 0; notch < 6; ++notch) {
      Band(gun, Metal, Polygon(4, 45), steel, {0.06 + 0.019 * notch, 0.039, 0.016, 0.004}, 0.01);
    }
    for (const double s : {1, -1}) {
      Piece(
          gun, Metal, box, gunmetal,
          {{0.012, 0.038, 0.003, 0.004}, {0.02, 0.043, 0.003, 0.008}, {0.03, 0.043, 0.003, 0.008}},
          s * 0.008);
    }
    Piece(gun, Wood, box, walnut,
          {{0.19, -0.016, 0.026, 0.027}, {0.3, -0.014, 0.027, 0.026}, {0.47, -0.006, 0.02, 0.019}});
    Band(gun, Glow, round, cyan, {0.215, 0.019, 0.015, 0.015}, 0.2);
    for (int coil = 0; coil < 6; ++coil) {
      Band(gun, Metal, round, gunmetal, {0.2 + 0.04 * coil, 0.019, 0.019, 0.019}, 0.022);
    }
    Band(gun, Metal, box, brass, {0.445, 0.002, 0.023, 0.032}, 0.016);
    Band(gun, Metal, round, steel, {0.42, 0.018, 0.012, 0.012}, 0.23);
    Band(gun, Metal, round, gunmetal, {0.47, -0.006, 0.008, 0.008}, 0.12);
    Piece(gun, Metal, box, gunmetal,
          {{0.635, 0.018, 0.012, 0.012}, {0.65, 0.018, 0.017, 0.017}, {0.72, 0.018, 0.016, 0.016}});
    gun.Loft(Metal, Polygon(4), left,
             {{{0.67, 0, 0.03}, 0.004, 0.018, brass}, {{0.68, 0, 0.062}, 0, 0, brass}});
    Hand(gun, {0.33, -0.012, 0.026, 0.027});
    return gun;
  }

  static Sculpture Launcher() {
    Sculpture gun;
    const Profile box = Bevelled(), round = Polygon(10, 18);
    Piece(gun, Wood, box, walnut, {{-0.17, -0.05, 0.022, 0.038}, {-0.02, -0.018, 0.025, 0.036}});
    Piece(gun, Metal, box, olive,
          {{-0.06, -0.014, 0.022, 0.03},
           {-0.03, -0.004, 0.031, 0.044},
           {0.12, -0.004, 0.031, 0.044}});
    Gauge(gun, -0.018, 0.031, -0.004, amber);
    Band(gun, Metal, box, gunmetal, {-0.02, 0.044, 0.012, 0.006}, 0.32);
    // The drum: six chambers, with a shell's brass base and glowing primer in each.
    Band(gun, Metal, round, gunmetal, {0.135, -0.022, 0.05, 0.05}, 0.125);
    for (int chamber = 0; chamber < 6; ++chamber) {
      const Vec2 at = Heading(60 * chamber + 30) * 0.044 + Vec2(0, -0.022);
      Band(gun, Metal, Polygon(8), steel, {0.13, at.y, 0.023, 0.023}, 0.135, at.x);
      Band(gun, Metal, Polygon(8), brass, {0.122, at.y, 0.017, 0.017}, 0.01, at.x);
      gun.Gem({0.122, at.x, at.y}, {0.004, 0, 0}, 0.008, amber);
    }
    Part& barrel = Band(gun, Metal, round, olive, {0.265, 0.016, 0.034, 0.034}, 0.33);
    for (int vent = 0; vent < 4; ++vent) {
      const Vec3 at(0.31 + 0.055 * vent, 0.02, 0.043);
      barrel.Paint({{0, 0.6, 0.8}, amber, {{at, 0.005}, {at + Vec3(0.026, 0, 0), 0.005}}, 1});
    }
    Band(gun, Metal, round, brass, {0.268, 0.016, 0.038, 0.038}, 0.018);
    Band(gun, Metal, round, enamel, {0.54, 0.016, 0.036, 0.036}, 0.02);
    Piece(gun, Metal, round, gunmetal,
          {{0.58, 0.016, 0.035, 0.035}, {0.6, 0.016, 0.044, 0.044}, {0.66, 0.016, 0.044, 0.044}});
    gun.Loft(Metal, Polygon(4), left,
             {{{0.62, 0, 0.055}, 0.005, 0.02, brass}, {{0.63, 0, 0.09}, 0, 0, brass}});
    Piece(gun, Wood, box, walnut,
          {{0.29, -0.028, 0.03, 0.022},
           {0.32, -0.028, 0.036, 0.028},
           {0.48, -0.024, 0.036, 0.026},
           {0.52, -0.018, 0.028, 0.018}});
    Hand(gun, {0.39, -0.022, 0.037, 0.033});
    return gun;
  }

  // Seven short barrels, four over three, that fan out to belled muzzles.
  static Sculpture Scatter() {
    constexpr unsigned oxblood = 0x642630, rose = 0xff8ab4;
    Sculpture gun;
    const Profile box = Bevelled(), round = Polygon(8, 22.5);
    Piece(gun, Wood, box, walnut, {{-0.17, -0.05, 0.022, 0.038}, {-0.02, -0.018, 0.027, 0.036}});
    Piece(gun, Metal, box, oxblood,
          {{-0.04, -0.012, 0.024, 0.03},
           {0, -0.004, 0.04, 0.04},
           {0.14, -0.004, 0.04, 0.04},
           {0.19, -0.002, 0.056, 0.038}});
    Band(gun, Metal, box, brass, {-0.006, -0.004, 0.0415, 0.0415}, 0.01);
    Piece(gun, Metal, box, gunmetal, {{0.02, 0.036, 0.012, 0.004}, {0.16, 0.038, 0.02, 0.005}});
    Piece(gun, Metal, box, brass, {{0.03, 0.044, 0.009, 0.003}, {0.085, 0.042, 0.004, 0.003}});
    Gauge(gun, 0.005, 0.04, -0.004, rose);
    Band(gun, Metal, box, brass, {0.185, -0.001, 0.062, 0.041}, 0.018);
    for (int barrel = -3; barrel <= 3; ++barrel) {
      const bool upper = barrel % 2 != 0;
      const auto ring = [&](double x, double radius, Colour colour) {
        return Ring{
            {x, barrel * (0.0105 + 0.022 * x), upper ? 0.024 : -0.006}, radius, radius, colour};
      };
      gun.Loft(Metal, round, left,
               {ring(0.17, 0, brass), ring(0.172, 0.0145, steel), ring(0.45, 0.017, steel),
                ring(0.455, 0.018, brass), ring(0.51, 0.025, brass), ring(0.5, 0, gunmetal)});
      if (upper) gun.Gem(ring(0.17, 0, rose).centre + upward * 0.008, {0.006, 0, 0}, 0.008, rose);
    }
    Band(gun, Metal, box, gunmetal, {0.37, 0.011, 0.079, 0.033}, 0.022);
    gun.Loft(Metal, Polygon(4), left,
             {{{0.38, 0, 0.042}, 0.005, 0.012, brass}, {{0.385, 0, 0.068}, 0, 0, brass}});
    Piece(gun, Wood, box, walnut,
          {{0.2, -0.036, 0.04, 0.022}, {0.24, -0.044, 0.046, 0.028}, {0.39, -0.04, 0.046, 0.026}});
    Hand(gun, {0.3, -0.046, 0.047, 0.028});
    return gun;
  }

  // A flask that turns above a cairn. Its cross tells it by shape, not only by colour.
  static Sculpture Health(double t) {
    constexpr unsigned green = 0x30ff98, jade = 0x24b870, moss = 0x14583e, slate = 0x8a8694;
    Sculpture shrine;
    shrine.Loft(Stone, Polygon(6), left,
                {{{0, 0, 0}, 0.36, 0.36, steel},
                 {{0, 0, 0.11}, 0.31, 0.31, slate},
                 {{0, 0, 0.19}, 0.19, 0.19, slate},
                 {{0, 0, 0.2}, 0, 0, steel}});
    const Bone flask = Bone{}.Child({0, 0, 0.78 + 0.04 * Swing(t)}, {0, 0, 360 * t});
    const auto across = [&](double x, double radius, Colour colour) {
      return Ring{flask.At(x, 0, 0), radius, radius, colour};
    };
    const auto above = [&](double z, double radius, Colour colour) {
      return Ring{flask.At(0, 0, z), radius, radius, colour};
    };
    const Profile round = Polygon(12, 15);
    shrine.Loft(Metal, round, flask.left,
                {across(-0.15, 0.34, moss), across(-0.06, 0.42, jade), across(0.06, 0.42, jade),
                 across(0.15, 0.34, moss)});
    constexpr double bar = 0.36;
    const Profile cross = {{1, -bar}, {1, bar},   {bar, bar},   {bar, 1},   {-bar, 1}, {-bar, bar},
                           {-1, bar}, {-1, -bar}, {-bar, -bar}, {-bar, -1}, {bar, -1}, {bar, -bar}};
    for (const double s : {1, -1}) {
      shrine.Loft(Metal, round, flask.left,
                  {across(s * 0.13, 0.365, brass), across(s * 0.18, 0.34, brass),
                   across(s * 0.181, 0.3, brass)});
      shrine.Loft(Ivory, round, flask.left,
                  {across(s * 0.18, 0.305, 0xffffff), across(s * 0.2, 0, 0xffffff)});
      shrine.Loft(
          Metal, cross, flask.left,
          {across(s * 0.18, 0.235, moss), across(s * 0.23, 0.21, jade), across(s * 0.26, 0, jade)});
      shrine.Gem(flask.At(s * 0.25, 0, 0), flask.forward * 0.05, 0.08, green);
    }
    shrine.Loft(Metal, Polygon(8), flask.left,
                {above(0.36, 0.14, brass), above(0.45, 0.08, brass), above(0.51, 0.115, brass),
                 above(0.53, 0, brass)});
    shrine.Loft(Wood, Polygon(6), flask.left,
                {above(0.51, 0.06, walnut), above(0.62, 0.08, strap), above(0.63, 0, strap)});
    return shrine;
  }
};

}  // namespace

void MakeGear(const std::filesystem::path& assets) {
  WriteModel(assets, "rifle", {{"stand01", Gear::Rifle()}});
  WriteModel(assets, "launcher", {{"stand01", Gear::Launcher()}});
  WriteModel(assets, "scatter", {{"stand01", Gear::Scatter()}});
  constexpr int frames = 24;
  std::vector<Keyframe> turning;
  for (int i = 1; i <= frames; ++i) {
    turning.push_back({"stand" + std::to_string(i), Gear::Health((i - 1.0) / frames)});
  }
  WriteModel(assets, "health", turning);
}
