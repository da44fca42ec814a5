#include "games/dobble/model/recipe.h"

#include <utility>

#include "games/dobble/model/number_list.h"

namespace kavics::dobble {

Recipe Recipe::read(Fields& fields, uint32_t seed) {
  Recipe recipe{
      .name = fields.exact(kDeckName.name), .symbols = Symbols::read(fields), .size = read_size(fields)};
  if (letters_in(recipe.name) > kLongestWord) {
    fields.refuse(Phrase("dobble.link.long_word", {{"word", excerpt(recipe.name)}, {"limit", kLongestWord}}));
  }
  const int all = full_count(recipe.size);
  recipe.cards = kPrinted.within(kFewestCards, all).usually(all).read(fields);
  recipe.matches_itself = kMatch.read<bool>(fields);
  recipe.cut = kCut.read<Cut>(fields);
  recipe.width = kCardWidth.read(fields);
  recipe.paper = kPaper.read<Paper>(fields);
  recipe.backs = kBacks.read<bool>(fields);
  recipe.seed = kSeed.usually(seed).read<uint32_t>(fields);
  recipe.shuffled = read_numbers(fields, kShuffled, 0, recipe.cards - 1);
  recipe.row_order = kRowOrder.read_text(fields);
  return recipe;
}

void Recipe::write(Link& link) const {
  kSize.write(link, size);
  kPrinted.usually(full_count(size)).write(link, cards);
  kDeckName.write_text(link, name);
  symbols.write(link);
  kMatch.write(link, matches_itself);
  kCut.write(link, cut);
  kCardWidth.write(link, width);
  kPaper.write(link, paper);
  kBacks.write(link, backs);
  kSeed.write(link, seed);
  write_numbers(link, kShuffled, shuffled);
  kRowOrder.write_text(link, row_order);
}

std::string Recipe::link() const {
  Link whole{"dobble", "make"};
  write(whole);
  return whole.text();
}

Recipe Recipe::on_cards() const {
  Recipe shown = *this;
  shown.row_order.clear();
  if (std::exchange(shown.matches_itself, false)) shown.symbols.drop_faces();
  shown.symbols.keep_first(full_count(size));
  return shown;
}

Recipe Recipe::to_share() const {
  Recipe shown = on_cards();
  const Deck printed = deck();
  for (int symbol = 1; symbol <= shown.symbols.own(); ++symbol) {
    if (uses_of(printed, symbol) == 0) shown.symbols.withhold(symbol);
  }
  return shown;
}

}  // namespace kavics::dobble
