#pragma once

#include "duel/board.h"
#include "games/queen/view/cursor.h"
#include "games/queen/view/overlay.h"
#include "games/queen/view/rule.h"

namespace kavics::queen {

inline constexpr Key kFrom = Key::text("from", Key::Role::start, "11-15");
// How many squares the board has along a side, or 0 to follow the queen.
inline constexpr Key kBoardSide =
    Key::number("board", Key::Role::setting, 2, kLargestCoordinate + 1, 0).quiet();

class QueenBoard final : public BoardOf<QueenRules> {
 public:
  static std::unique_ptr<Board> open(Fields& fields);
  QueenBoard(const QueenRules& rules, Last last, bool pebbles)
      : BoardOf("queen", kVariantKeys, rules, last), pebbles_(pebbles && rules.movement.is_standard()) {}

  void shuffle(Random& random) override;
  void settings(Ui& ui, Flow& flow) override;
  std::string show(Ui& ui, const DuelScene& scene) override;
  std::string own_rule(const Catalogue& strings) const override;
  std::string prompt(const Catalogue& strings) const override;
  std::string move_name(const Catalogue& strings, std::string_view move) const override;
  std::string narration(const Catalogue& strings, int ply) const override;
  bool has_alike_positions() const override { return movement().is_symmetric(); }
  bool is_square() const override { return !pebbles_; }
  Point size_on_paper() const override {
    const float side = std::clamp(side_for(start()) * 20.f + 90, 240.f, 410.f);
    return {side, side};
  }
  std::string position_name(const Catalogue& strings) const override {
    return square_name(strings, match_.position());
  }
  std::string position_spoken(const Catalogue& strings) const override;
  std::string greedy_move() const override;
  bool* pebble_form() override { return movement().is_standard() ? &pebbles_ : nullptr; }

  bool is_place(int place) const override;
  Limits limits() const override { return {2, 7, 19}; }
  std::vector<int> places_up_to(int limit) const override;
  int limit_in_play() const override;
  int place_at(int ply) const override {
    return movement().is_goal(match_.position(ply)) ? 0 : place_number(match_.position(ply));
  }
  std::optional<bool> is_winning_place(int place) const override {
    return match_.is_lost(position_on(place));
  }
  std::string place_id(int place) const override { return QueenRules::write(position_on(place)); }
  std::string place_name(const Catalogue& strings, int place) const override {
    return square_name(strings, position_on(place));
  }
  void start_on(int place, Link& link) const override;

 private:
  static constexpr int kLeastSide = 8;
  static int side_for(Square square) { return std::max({square.x + 1, square.y + 1, kLeastSide}); }

  void save_rules(Link& link) const override;
  const Movement& movement() const { return match_.rules().movement; }
  std::string goal_in_words(const Catalogue& strings) const;
  Square start() const { return match_.position(0); }
  void set_start(Square square);
  // heaps.cpp: the same position as Wythoff's two heaps, x pebbles on the left and y on the right. Returns
  // the square that the pebbles just taken lead to.
  std::optional<Square> show_heaps(Ui& ui, const DuelScene& scene);
  // board_stage.cpp
  // What the link asks for, if the start fits on that.
  int whole_side() const;
  int squares_in_view(float width, const DuelScene& scene);
  std::optional<Square> show_board(Ui& ui, const DuelScene& scene);
  std::string name_with_square(const Ui& ui, std::string_view key, Square square) const;
  std::string things_in_words(const Catalogue& strings, const DuelScene& scene, int side) const;
  std::optional<Square> add_squares(Ui& ui, const Overlay& overlay);
  std::optional<Square> take_tap(const Overlay& overlay, Point finger, bool is_exact);
  std::optional<Square> show_choice(Ui& ui, const Overlay& overlay) const;
  std::optional<Square> show_queen(Ui& ui, const Overlay& overlay) const;

  bool pebbles_;
  enum class From : uint8_t { left, right, both };
  From from_ = From::left;
  int picked_ = 0;
  Camera camera_;
  Cursor cursor_;
  std::optional<Square> last_seen_;
  // A square too small to be sure of a finger, which waits to be confirmed.
  std::optional<Square> choice_;
  // A square out of reach has been tapped, so the board shows how she moves.
  bool shows_reach_ = false;
  int setup_side_ = 0;
  int board_side_ = 0;
  // Why the start that was last chosen is none.
  Problem refused_start_;
};

}  // namespace kavics::queen
