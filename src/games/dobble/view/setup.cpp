#include "games/dobble/view/setup.h"

namespace kavics::dobble {
namespace {

constexpr int short_game(int players) { return 1 + 5 * players; }

// How many cards are offered, fewest first.
std::vector<int> lengths_for(int size, int players) {
  std::vector<int> lengths;
  if (short_game(players) < full_count(size)) lengths.push_back(short_game(players));
  if (size == kUsualSize) lengths.push_back(kShopCards);
  lengths.push_back(full_count(size));
  return lengths;
}

// Picking a size that has no full deck explains why, and offers its neighbours. Returns whether it changed.
bool choose_size(Ui& ui, Flow& flow, int& size) {
  constexpr std::string_view kId = "setup/symbols";
  const int before = size;
  int& asked = ui.motion.state<int>(concat({kId, "/asked/", size}));
  if (int picked = asked > 0 ? asked : size;
      flow.choose_among(kId, ui.say("dobble.size"), kAllSizes, picked)) {
    asked = full_deck(picked) ? 0 : picked;
    if (asked == 0) size = picked;
  }
  if (const int impossible = asked) {
    flow.alert(ui.say(full_deck(impossible).problem()));
    const Rect row = flow.row(kTouchSize);
    for (const int side : {0, 1}) {
      const int near = impossible - 1 + 2 * side;
      const Button offer{concat({kId, "/instead/", near}), ui.say("dobble.size.instead", {{"size", near}})};
      if (!button(ui, row.column(side, 2, kSmallGap), offer)) continue;
      size = near;
      asked = 0;
      ui.focus(kId);
    }
  }
  return size != before;
}

}  // namespace

Setup Setup::read(Fields& fields) {
  Setup setup;
  const auto opponent = kSpeed.read<Opponent>(fields);
  const bool wants_people = opponent == Opponent::human;
  setup.speed = wants_people ? Opponent::fair : opponent;
  setup.people = kPlayers.usually(wants_people ? 2 : 1).read(fields);
  setup.size = read_size(fields);
  const int all = full_count(setup.size);
  setup.cards = kDealt.within(setup.players() + 1, all).usually(all).read(fields);
  setup.symbols = Symbols::read(fields);
  return setup;
}

void Setup::write(Link& link) const {
  kSize.write(link, size);
  kPlayers.write(link, people);
  if (people == 1) kSpeed.write(link, speed);
  kDealt.usually(full_count(size)).write(link, cards);
  symbols.write(link);
}

void Setup::edit(Ui& ui, Flow& flow) {
  const bool was_short = cards <= short_game(players()) && cards < full_count(size);
  const bool picked =
      flow.choose_among("setup/players", ui.say("dobble.people"), std::array{1, 2, 3, 4}, people);
  if (people == 1) flow.choose("setup/opponent", "dobble.speed", kSpeedWords, speed);
  const bool resized = choose_size(ui, flow, size);

  const std::vector<int> lengths = lengths_for(size, players());
  if (resized || (picked && was_short)) cards = was_short ? lengths[0] : lengths.back();
  Choice length{.id = "setup/cards", .label = ui.say("dobble.length"), .chosen = -1};
  for (const int count : lengths) {
    const bool is_short = count == lengths[0] && lengths.size() > 1;
    if (count == cards) length.chosen = count_of(length.options);
    length.options.push_back(
        {is_short ? "short" : concat({count}), is_short ? ui.say("dobble.short") : concat({count})});
  }
  if (const auto chosen = flow.choice(length)) cards = lengths[*chosen];
  flow.choose("setup/spacing", "dobble.spacing", kSpacingWords, symbols.airy);
  const bool is_own = symbols.own() > 0 || symbols.filler != Filler::pictures;
  if (is_own && flow.button({"setup/built-in", ui.say("dobble.built_in")})) symbols = {.airy = symbols.airy};
}

}  // namespace kavics::dobble
