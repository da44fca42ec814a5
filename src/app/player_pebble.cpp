#include "app/player_pebble.h"

namespace kavics {
namespace {

// The strings pebble.1, pebble.2 and so on name them.
constexpr Colour kPebbleColours[] = {
    kTeal, Colour::hex(0x7C4DCC), Colour::hex(0x2F6FD6), Colour::hex(0xD6457F), Colour::hex(0x4C9A2A),
    kGold, Colour::hex(0xC62F2F), Colour::hex(0x8A5A3B)};

int colour_of(const Player& player) { return player.pebble % count_of(kPebbleColours); }
int round_of(const Player& player) { return player.pebble / count_of(kPebbleColours) + 1; }

}  // namespace

void draw_player(Ui& ui, Point centre, float radius, const Player& player) {
  const Colour colour = kPebbleColours[colour_of(player)];
  const auto at = [&](float x, float y) { return centre + Point{x, y} * radius; };
  const auto oval = [&](Point middle, float size, float squash, Colour paint) {
    const Painter::Turn flat(ui.paint, middle, 0, {1, squash});
    ui.paint.disc(middle, radius * size, paint);
  };
  oval(at(0, 0.72f), 0.85f, 0.22f, kBlack.faded(0.16f));
  oval(centre, 1, 0.8f, colour);
  oval(at(-0.36f, -0.5f), 0.24f, 0.45f, colour.towards(kWhite, 0.3f));
  for (const float side : {-0.3f, 0.3f}) {
    ui.paint.disc(at(side, -0.08f), radius * 0.21f, kWhite);
    ui.paint.disc(at(side + 0.04f, -0.05f), radius * 0.1f, kNavy);
  }
  ui.paint.arc(at(0, 0.18f), radius * 0.24f, 0.2f * kPi, 0.8f * kPi, kNavy, radius * 0.08f);
  if (round_of(player) == 1 || radius < kTouchSize / 2) return;
  ui.paint.disc(at(0.72f, 0.55f), 11, kNavy);
  ui.paint.text(at(0.72f, 0.55f), concat({round_of(player)}), kCaption, kWhite);
}

std::string pebble_name(const Catalogue& strings, const Player& player) {
  const std::string colour = strings.say(concat({"pebble.", colour_of(player) + 1}));
  return round_of(player) == 1 ? colour : concat({colour, " ", round_of(player)});
}

std::string name_of(const Catalogue& strings, const Player& player) {
  return player.name.empty() ? pebble_name(strings, player) : player.name;
}

}  // namespace kavics
