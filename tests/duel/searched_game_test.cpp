// A duel with no formula, nothing to mark and no lost start to draw: the frame must not need any of them.
#include <gtest/gtest.h>

#include "duel/duel_round.h"

namespace kavics {
namespace {

// Take one or two. It knows only its moves.
struct OneOrTwo {
  using Position = int;
  using Move = int;

  int pebbles = 0;

  int start() const { return pebbles; }
  static std::vector<int> moves(int left) { return left > 1 ? std::vector{1, 2} : std::vector(left, 1); }
  static int after(int left, int take) { return left - take; }
  static bool is_over(int left) { return left == 0; }
  static std::string key(int left) { return concat({left}); }
  static int staying_power(int left) { return left; }
  static std::string write(int take) { return concat({take}); }
  static Result<int> read(int /*left*/, std::string_view text) { return text == "1" ? 1 : 2; }
};

class OneOrTwoBoard final : public BoardOf<OneOrTwo> {
 public:
  static constexpr Key kPebbles = Key::number("pile", Key::Role::start, 1, 100000, 1);

  static std::unique_ptr<Board> open(Fields& fields) {
    return std::make_unique<OneOrTwoBoard>(kPebbles.read(fields));
  }
  explicit OneOrTwoBoard(int pebbles) : BoardOf({pebbles}, Last::wins) {}

  std::string_view game() const override { return "test"; }
  Keys variant_keys() const override { return {}; }
  void save_rules(Link& link) const override { kPebbles.write(link, match_.rules().pebbles); }
  void settings(Ui& /*ui*/, Flow& /*flow*/) override {}
  void shuffle(Random& random) override { restart({3 * random.between(1, 9) + 1}); }
  std::string show(Ui& /*ui*/, const DuelScene& /*scene*/) override { return {}; }
  std::string prompt(const Catalogue& /*strings*/) const override { return {}; }
  std::string position_name(const Catalogue& /*strings*/) const override {
    return concat({match_.position()});
  }
  std::string move_name(const Catalogue& /*strings*/, std::string_view move) const override {
    return std::string(move);
  }
  std::string narration(const Catalogue& /*strings*/, int /*ply*/) const override { return {}; }
};

TEST(SearchedGame, TheComputerRepliesOnceTheSearchHasBeenDoneInSlices) {
  const Link link = *Link::parse("#/test/play?pile=3002&opponent=perfect&you=second");
  Fields fields(link);
  Store store;
  Storage storage(store);
  const Game game{"test"};
  const View view = View::play(nullptr, {});
  const std::unique_ptr<Activity> play = open_duel<OneOrTwoBoard>({fields, game, view, storage});
  play->settle();
  EXPECT_TRUE(play->record()->round().moves().empty());
  int slices = 0;
  for (; play->is_busy(); ++slices) play->work();
  EXPECT_GT(slices, 10);
  EXPECT_EQ(play->record()->round().moves(), std::vector<std::string>{"2"});
}

}  // namespace
}  // namespace kavics
