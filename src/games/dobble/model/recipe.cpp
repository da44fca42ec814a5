#include "games/dobble/model/recipe.h"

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
  recipe.cut = kCut.read<Cut>(fields);
  recipe.width = kCardWidth.read(fields);
  recipe.paper = kPaper.read<Paper>(fields);
  recipe.backs = kBacks.read<bool>(fields);
  recipe.seed = kSeed.usually(seed).read<uint32_t>(fields);
  recipe.shuffled = read_numbers(fields, kShuffled, 0, recipe.cards - 1);
  return recipe;
}

void Recipe::write(Link& link) const {
  kSize.write(link, size);
  kPrinted.usually(full_count(size)).write(link, cards);
  kDeckName.write_text(link, name);
  symbols.write(link);
  kCut.write(link, cut);
  kCardWidth.write(link, width);
  kPaper.write(link, paper);
  kBacks.write(link, backs);
  kSeed.write(link, seed);
  write_numbers(link, kShuffled, shuffled);
}

std::string Recipe::link() const {
  Link whole{"dobble", "make"};
  write(whole);
  return whole.text();
}

void Recipe::resize(int new_size) {
  size = new_size;
  cards = full_count(size);
  shuffled.clear();
}

int size_for(int symbols) {
  int best = kDeckSizes[0];
  for (const int size : kDeckSizes) {
    if (full_count(size) <= symbols) best = size;
  }
  return best;
}

}  // namespace kavics::dobble
