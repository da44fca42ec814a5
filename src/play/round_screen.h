#pragma once

#include "play/path.h"
#include "play/record.h"

namespace kavics {

class RoundLayout;

// The one screen on which a round is played: a stage, a line of words and a few buttons, under a bar. It owns
// the focus, and all that a round does not know about: Pebble, sound, Undo, New game, the menu and the map.
class RoundScreen : public Activity {
 public:
  RoundScreen(const Start& start, Opener open);

  void show(Ui& ui, Rect area) override;
  void save(Link& link) const override { record_.write(link); }
  void report(Report& report) const override { record_.report(report); }
  Record* record() override { return &record_; }
  Problem play(std::string_view move) override;
  void settle() override { record_.settle(); }
  bool is_busy() const override { return round().is_busy(); }
  void work() override;
  void page_hidden() override;
  bool is_personal() const override { return record_.origin() != Origin::replayed; }
  void adapt_shared(Link& link) const override { round().adapt_shared(link); }
  std::optional<Colour> ground() const override { return game_.ground; }

 protected:
  // Draws over the stage and Pebble's seat, while no sheet is open.
  virtual void adorn(Ui& /*ui*/, Rect /*stage*/, Rect /*seat*/, const Prompt& /*prompt*/) {}
  // One of the sounds of web/src/sound.ts. Nothing is heard until a person has touched this round.
  void sound(Ui& ui, std::string_view name) const;
  const Game& game() const { return game_; }
  Round& round() const { return record_.round(); }
  Path path() const { return {game_, record_.storage()}; }

 private:
  enum class Opened : uint8_t { none, menu, map, rules, log };

  std::string title(const Ui& ui, const Prompt& prompt) const;
  void act(Ui& ui, Action action);
  void begin(Ui& ui, std::unique_ptr<Round> next);
  void bring_back(Ui& ui, const std::string& link);
  void show_round(Ui& ui, Rect area, const Prompt& prompt);
  void show_race(Ui& ui, Rect area, const Prompt& prompt);
  void show_stage(Ui& ui, Rect stage, Rect seat, Tone tone, bool is_pebble_trapped);
  void show_pebble(Ui& ui, Rect seat, Rect stage, Tone tone, bool is_trapped) const;
  void follow_time(Ui& ui);
  // The position has changed, so the line is about the new one.
  void note_turn();
  std::vector<Button> tools(const Ui& ui, const Prompt& prompt) const;
  void use_tool(Ui& ui, std::string_view id);
  void lead_focus(Ui& ui, const Prompt& prompt) const;

  // round_menus.cpp
  void show_bar(Ui& ui, Rect bar, const Prompt& prompt);
  void show_dialog(Ui& ui, Rect area, const Prompt& prompt);
  // Returns the id of the button that was pressed, or nothing.
  std::string show_menu(Ui& ui, Flow& flow, const Prompt& prompt) const;
  void show_map(Ui& ui, Flow& flow, float room) const;
  void show_new_game(Ui& ui, Rect area);
  void share(Ui& ui, std::string_view page);
  // At home the choice is the device's. A lesson or an embed begins silent, and keeps its own.
  bool is_at_home() const { return frame_ == Frame::whole && !is_embedded_; }
  bool has_sound(const Ui& ui) const;
  void ready_speaker(Ui& ui);
  bool has_hand_in() const { return round().outcome().is_over && record_.was_set(); }

  const Game& game_;
  const View& view_;
  Frame frame_;
  bool has_hints_;
  bool is_embedded_;
  // Whoever embeds a game, or turns its hints off, has set this one game.
  bool offers_path_;
  // The place on the map that is open.
  std::optional<int> level_;
  Record record_;
  Opened dialog_ = Opened::none;
  // The pupil has asked to see the question again, in place of a hint or a reply.
  bool shows_question_ = false;
  // Nothing has happened on this screen yet.
  bool has_just_arrived_ = true;
  bool is_touched_ = false;
  bool is_speaker_ready_ = false;
  int wrong_answers_heard_ = 0;
  // Where the child has touched the stage, until Pebble has replied.
  std::optional<Point> touch_;
  // What the stage has returned, until the round is told.
  Action stage_action_;
  std::unique_ptr<NewGame> new_game_;
  std::vector<Record::Earlier> earlier_;
};

template <class SomeRound>
std::unique_ptr<Activity> open_play(const Start& start) {
  return std::make_unique<RoundScreen>(start, [](const Opening& opening) -> std::unique_ptr<Round> {
    return std::make_unique<SomeRound>(opening);
  });
}

}  // namespace kavics
