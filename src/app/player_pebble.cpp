#include "app/player_pebble.h"

#include "ui/widgets/pebble.h"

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
  pebble_face(ui, centre, radius, kPebbleColours[colour_of(player)]);
  if (round_of(player) == 1 || radius < kTouchSize / 2) return;
  const Point badge = centre + Point{0.72f, 0.55f} * radius;
  ui.paint.disc(badge, 11, kNavy);
  ui.paint.text(badge, concat({round_of(player)}), kCaption, kWhite);
}

std::string pebble_name(const Catalogue& strings, const Player& player) {
  const std::string colour = strings.say(concat({"pebble.", colour_of(player) + 1}));
  return round_of(player) == 1 ? colour : concat({colour, " ", round_of(player)});
}

std::string name_of(const Catalogue& strings, const Player& player) {
  return player.name.empty() ? pebble_name(strings, player) : player.name;
}

}  // namespace kavics
