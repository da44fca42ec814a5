#pragma once

#include <memory>

#include "games/dobble/model/deck.h"
#include "games/dobble/model/shape.h"
#include "ui/ui.h"

namespace kavics::dobble {

// The page draws each symbol, and delivers it as the resource "symbol/<key>": its PictureId in two bytes, low
// first, the em of a word in 255ths of the picture's side, the mask, and the name of an own picture.
// web/src/dobble/gallery.ts writes it.
inline constexpr size_t kSymbolHeader = 3;
inline constexpr size_t kMaskBytes = Shape::kMask * Shape::kMask;

// 0 until it has arrived, and if it cannot be drawn.
PictureId picture_of(Host& host, std::string_view key);

// The look of a deck's symbols. One that the page cannot draw is shown as its number, so a game can go on.
// The other faces of pairs are numbered on from the last symbol, and can stand wherever a symbol is asked
// for.
class Gallery {
 public:
  // As Symbols gives them.
  explicit Gallery(std::vector<std::string> keys, const std::vector<std::string>& other_keys = {});

  // Call it in every pass. Returns whether every symbol has arrived.
  bool fetch(Ui& ui);
  // Asks only for these, so that the first cards need not wait for the rest.
  void fetch(Ui& ui, const Card& symbols);
  bool is_ready() const { return waiting_ == 0; }
  bool has(const Card& symbols) const;
  // Why some are shown as numbers.
  const Problem& problem() const { return problem_; }

  bool has_pairs() const { return count_of(keys_) > symbols_; }
  // The symbol itself, if it has one face.
  int other_face(int symbol) const { return others_[symbol - 1]; }
  bool share_a_face(int one, int other) const;

  const std::string& key(int symbol) const { return keys_[symbol - 1]; }
  // Adds `names` to the page's State, and with pairs `faces`.
  void report(Json& extras) const;
  // In the language of the last pass.
  const std::string& name(int symbol) const { return names_[symbol - 1]; }
  std::string list(const Card& card) const;

  const Shape& shape(int symbol);
  void draw(Ui& ui, int symbol, Point centre, float side, float angle = 0) const;

 private:
  struct Entry {
    std::optional<std::string> bytes;
    std::unique_ptr<Shape> shape;
    bool is_named = false;
  };

  void name_all(const Catalogue& strings);
  void fetch_one(Ui& ui, int index);

  int symbols_;
  std::vector<std::string> keys_;
  std::vector<int> others_;
  std::vector<std::string> names_;
  std::string named_as_;
  std::vector<Entry> entries_;
  int waiting_ = 0;
  Problem problem_;
};

}  // namespace kavics::dobble
