#pragma once

#include "core/history.h"
#include "games/dobble/model/recipe.h"
#include "games/dobble/model/word_list.h"
#include "games/dobble/view/cards.h"

namespace kavics::dobble {

// Asks something of web/src/dobble/maker.ts.
void ask_page(Host& host, std::string_view action, Json details = {});

// The deck that is being made. Every change can be undone, and goes at once to the page to be kept.
class Draft {
 public:
  explicit Draft(const Recipe& recipe);

  const Recipe& recipe() const { return now().recipe; }
  Cards& cards() { return *cards_; }
  const Cards& cards() const { return *cards_; }
  // The words as they were typed or loaded, and what was made of them.
  const std::string& text() const { return texts_[now().text]; }
  const Reading& reading() const { return now().reading; }
  const WordList& list() const { return list_; }

  // Changes in a row with the same `field` are undone together. One that is refused changes nothing.
  Problem change(Ui& ui, const Recipe& recipe, std::string_view field = {});
  Problem set_text(Ui& ui, std::string_view text, const Reading& reading, std::string_view field = {});
  // Turns to another deck, and leaves this one as it is kept.
  Problem open(Ui& ui, const Recipe& recipe);

  bool can_step(int by) const { return steps_.cursor() + by >= 0 && steps_.cursor() + by <= steps_.last(); }
  void step(Ui& ui, int by);
  // Leaves out the built-in pictures that one of the words names. Call it in the first pass.
  void avoid_namesakes(Ui& ui);

 private:
  struct Step {
    Recipe recipe;
    Reading reading;
    int text = 0;
    int deck = 0;  // counts the decks that have been opened
  };

  const Step& now() const { return steps_.now(); }
  Problem push(Ui& ui, Step step, std::string_view field);
  void follow(Ui& ui, const Step& before);
  void make_cards();

  std::vector<std::string> texts_;
  History<Step> steps_;
  std::string last_field_;
  WordList list_;
  std::unique_ptr<Cards> cards_;
};

}  // namespace kavics::dobble
