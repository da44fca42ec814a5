#include "support/lessons.h"

#include "app/teacher.h"
#include "store/cargo.h"

namespace kavics::test {

lesson::Plan plan_of(std::string_view address) {
  const Link link = *Link::parse(address);
  Fields fields(link);
  return lesson::Plan::read(fields);
}

Link link_of(const lesson::Plan& plan, int number, std::string_view name) {
  return plan.item(number).link_for(plan.deal_of(number, name));
}

std::string lesson_of(const std::vector<std::string>& specs, std::string_view more) {
  Link link{"lesson", "play"};
  for (int i = 0; i < count_of(specs); ++i) link.set(concat({"i", i + 1}), specs[i]);
  return concat({link.text(), more});
}

std::string small_lesson(std::string_view more) {
  return lesson_of({"queen/task?kind=move&from=2-4", "ask:Why?", "split/task?kind=win&heaps=6",
                    "race/why?step=3", "queen/play?from=5-9&opponent=human"},
                   more);
}

std::string asked(Player& player, std::string_view question, std::string_view subject) {
  return answer_teacher(player.app().ui(), question, subject);
}

std::string text_in(const std::string& json, std::string_view name, int nth) {
  const std::string opening = concat({"\"", name, "\":\""});
  size_t at = json.find(opening);
  for (; nth > 0 && at != json.npos; --nth) at = json.find(opening, at + 1);
  if (at == json.npos) return {};
  std::string text;
  for (at += opening.size(); json[at] != '"'; ++at) {
    if (json[at] != '\\') {
      text += json[at];
    } else if (json[++at] == 'u') {
      text += static_cast<char>(std::stoi(json.substr(at + 1, 4), nullptr, 16));
      at += 4;
    } else {
      text += json[at] == 'n' ? '\n' : json[at] == 't' ? '\t' : json[at];
    }
  }
  return text;
}

std::string hand_in_of(Player& player) {
  return text_in(asked(player, "hand-in", player.app().link()), "link");
}

std::string mark_in(Player& teacher, std::string_view hand_ins, int number) {
  return asked(teacher, "mark", text_in(asked(teacher, "answers", hand_ins), "answer", number - 1));
}

void carry(Player& from, Player& to, bool joins_namesakes) {
  const Store& store = from.app().ui().host.device();
  unload({store.list(""), store.read("player")}, to.app().ui().host.device(), joins_namesakes);
  to.hear_store();
}

}  // namespace kavics::test
