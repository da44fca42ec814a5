#pragma once

#include "games/queen/view/rule.h"
#include "impartial/rules.h"
#include "store/players.h"

namespace kavics::queen {

// A whole rule, as the workshop changes it. Unlike a game's, it may have no steps yet.
struct Invention {
  static Invention read(Fields& fields);
  void write(Link& link) const;
  bool operator==(const Invention&) const = default;

  Movement movement;
  Last last = Last::wins;
};

// The pieces that come with Kavics, and those that a player has kept.
class Shelf {
 public:
  explicit Shelf(Storage& storage) : storage_(storage) {}

  // One with a striking map, for a first visit.
  static Invention starter();

  bool is_kept(const Invention& invention) const { return !storage_.read(key_of(invention)).empty(); }
  void set_kept(const Invention& invention, bool is_kept);
  // Keeps a piece that would be lost: one that has steps and no name, and is not kept yet. Returns whether it
  // did.
  bool rescue(const Invention& invention);
  // The same for the piece of a workshop's link, unless that is `shown`.
  void rescue(std::string_view link, const Invention& shown);

  // These return the piece that has been picked. Her own come first, and a row has only as many as fit.
  std::optional<Invention> show_row(Ui& ui, Rect row, const Invention& current);
  std::optional<Invention> show_all(Ui& ui, Flow& flow, const Invention& current);

 private:
  struct Item {
    Invention invention;
    std::string key;
    // Empty for her own.
    std::string_view name;
    // The gold in the corner of its map, as shares of that corner.
    std::vector<Rect> runs;
    // Of her own, from the one that she kept first.
    int number = 0;
  };

  static std::string key_of(const Invention& invention);
  static Item item_of(const Invention& invention, std::string_view name);
  void read();
  static bool show_item(Ui& ui, Rect rect, const Item& item, std::string_view current);

  Storage& storage_;
  std::vector<std::string> stored_;
  std::vector<Item> items_;
};

void draw_heart(Ui& ui, Point centre, float radius, Colour colour);

}  // namespace kavics::queen
