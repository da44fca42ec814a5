#pragma once

#include "games/queen/view/board.h"
#include "games/queen/view/maker_map.h"
#include "games/queen/view/maker_shelf.h"
#include "ui/activity.h"

namespace kavics::queen {

inline constexpr Key kMapSize = Key::number("size", Key::Role::setting, 1, kLargestMap, 1024).quiet();
inline constexpr const Key* kMakerKeys[] = {&kChessman, &kPieceSteps, &kRocks, &kLast, &kFrom, &kMapSize};

// The workshop: a piece's steps and the rocks, beside the map of winning squares that they make.
class Maker final : public Activity {
 public:
  explicit Maker(const Start& start);

  void show(Ui& ui, Rect area) override;
  void save(Link& link) const override;
  void before_saving(std::string_view displaced) override { shelf_.rescue(displaced, opened_); }
  void report(Report& report) const override;
  bool is_busy() const override { return map_.is_busy(); }
  void work() override { map_.work(); }
  std::optional<Colour> ground() const override { return kNight; }

 private:
  enum class Tab : uint8_t { moves, rocks, guess };
  enum class Opened : uint8_t { none, menu, shelf };

  struct Earlier {
    Invention invention;
    bool is_own;
    // Whether it was on the shelf, if that step changed it.
    std::optional<bool> was_kept;
  };

  void note_for_undo();
  void change(const Invention& next);
  // With a piece that does not grow from hers, which goes on the shelf.
  void replace(const Invention& next);
  void toggle_kept();
  void take(const Invention& next);
  void undo();
  void set_steps(Steps steps);
  void set_rock(Square square, bool is_there);
  void paint_rock(Ui& ui, Square square);
  void set_start(Square square);
  Square start() const;
  bool has_sound(const Ui& ui) const;
  Link link_to(std::string_view view) const;

  void show_parts(Ui& ui, Rect area, bool has_dialog);
  void show_map(Ui& ui, Rect rect);
  void show_pad(Ui& ui, Rect rect);
  void show_rock_pad(Ui& ui, Rect rect, int side);
  void show_tabs(Ui& ui, Rect rect);
  void show_ways_on(Ui& ui, Rect play, Rect dare) const;
  void show_line(Ui& ui, Rect rect) const;
  // maker_bar.cpp
  void show_bar(Ui& ui, Rect bar);
  void show_dialog(Ui& ui, Rect area);
  bool show_menu(Ui& ui, Flow& flow, Rect screen);

  Frame frame_;
  bool is_embedded_;
  Invention now_;
  int size_;
  // Where she has put the piece.
  std::optional<Square> from_;
  MakerMap map_;
  Shelf shelf_;
  std::vector<Earlier> earlier_;
  // She may have worked on it: it has not just come from the die or the shelf, or been taken off that.
  bool is_own_ = true;
  // What it was opened with.
  Invention opened_;
  Tab tab_ = Tab::moves;
  Opened dialog_ = Opened::none;
  // It grows for a long step, and does not shrink under her finger.
  int pad_side_ = 0;
  bool is_pad_whole_ = false;
  // What the last tap did, or why it did nothing.
  Problem remark_;
  Problem refusal_;
};

}  // namespace kavics::queen
