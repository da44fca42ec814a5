#include "games/dobble/model/word_list.h"

#include <gtest/gtest.h>

#include "core/random.h"
#include "core/strings.h"

namespace kavics::dobble {
namespace {

TEST(DobbleWords, MessyListsReadAsTheCleanOne) {
  for (const char* text : {
           "alma\nkörte\nfehér szőlő\ntűz",
           "\uFEFFalma\r\nkörte\r\nfehér szőlő\r\ntűz\r\n\x1A",
           "alma\rkörte\rfehér szőlő\rtűz\r",
           "\n\n alma \n\n\tkörte\u00A0\n  \nfehér   szőlő\n\u200Btűz\n\n",
           "alma,,\nkörte,,\n,,\nfehér szőlő,,\ntűz,,\n",
           ";alma;\n;körte;\n;fehér szőlő;\n;tűz;\n;;",
           "alma\t\t\nkörte\t\t\nfehér szőlő\t\t\ntűz\t\t",
           "\"alma\"\n \"körte\" \n\"fehér\nszőlő\"\n\"tűz\"",
           "„alma”\n“körte”\n'fehér szőlő'\n«tűz»",
           "alma,körte,fehér szőlő,tűz",
           "alma, körte, fehér szőlő, tűz,\n",
           "\"alma\";\"körte\";\"fehér szőlő\";\"tűz\"",
           "alma\tkörte\tfehér szőlő\ttűz",
           "alma, körte, fehér szőlő\ntűz",
           "alma,\nkörte\nfehér szőlő\ntűz",
           "Szavak:\nalma\nkörte\nfehér szőlő\ntűz",
           "sep=;\nalma;apple\nkörte;pear\nfehér szőlő;white grapes\ntűz;fire",
           "Gyümölcsök;\n;\nMagyar;Angol\nalma;apple\nkörte;pear\nfehér szőlő;grapes\ntűz;fire",
           "```csv\nalma,apple\nkörte,pear\nfehér\tszőlő,grapes\ntűz,fire\n```",
           "1,alma\n2,körte\n3,fehér szőlő\n4,tűz",
           "1. alma\n2. körte\n3. fehér szőlő\n4. tűz",
           "• alma\n• körte\n• fehér szőlő\n• tűz",
       }) {
    EXPECT_EQ(read_words(text).words, (Row{"alma", "körte", "fehér szőlő", "tűz"})) << text;
  }
}

TEST(DobbleWords, PunctuationThatBelongsToAWordStays) {
  EXPECT_EQ(read_words("3,5\n4,25\n7").words, (Row{"3,5", "4,25", "7"}));
  EXPECT_EQ(read_words("3,5; 4,25; 7").words, (Row{"3,5", "4,25", "7"}));
  EXPECT_EQ(read_words("3,5, 4,25, 7").words, (Row{"3,5", "4,25", "7"}));
  EXPECT_EQ(read_words("3,5,8").words, (Row{"3", "5", "8"}));
  EXPECT_EQ(read_words("\"yes, please\"\nno\n5\" nail\n\"say \"\"hi\"\"\"").words,
            (Row{"yes, please", "no", "5\" nail", "say \"hi\""}));
  EXPECT_EQ(read_words("yes, please\nno\ndon't\n-3\n<b>&").words,
            (Row{"yes, please", "no", "don't", "-3", "<b>&"}));
  EXPECT_EQ(read_words("a, b;;\nc, d;;").words, (Row{"a, b", "c, d"}));
  EXPECT_EQ(read_words("苹果，香蕉、梨").words, (Row{"苹果", "香蕉", "梨"}));
}

TEST(DobbleWords, EveryGuessCanBeOverruled) {
  const char* table = "English,Hungarian\ndog,kutya\ncat,macska";
  const WordList guessed = read_words(table);
  EXPECT_EQ(guessed.words, (Row{"dog", "cat"}));
  EXPECT_EQ(guessed.heading, "English");
  EXPECT_EQ(guessed.columns, 2);
  EXPECT_EQ(read_words(table, {.column = 1}).words, (Row{"kutya", "macska"}));
  EXPECT_EQ(read_words(table, {.column = kEveryColumn}).words, (Row{"dog", "kutya", "cat", "macska"}));
  EXPECT_EQ(read_words(table, {.heading = false}).words, (Row{"English", "dog", "cat"}));
  EXPECT_EQ(read_words("Animals\ndog\ncat", {.heading = true}).words, (Row{"dog", "cat"}));
  EXPECT_EQ(read_words("3,5", {Separator::comma}).words, (Row{"3", "5"}));
  EXPECT_EQ(read_words("a,b", {Separator::none}).words, Row{"a,b"});
}

TEST(DobbleWords, SaysWhatItLeftOut) {
  const WordList list =
      read_words(concat({"Őz\nőz\nŐZ\noz\nΛόγος\nΛΌΓΟΣ\nДом\nдом\n", std::string(61, 'x')}));
  EXPECT_EQ(list.words, (Row{"Őz", "oz", "Λόγος", "Дом"}));
  EXPECT_EQ(list.repeats, (Row{"őz", "ΛΌΓΟΣ", "дом"}));
  EXPECT_EQ(list.too_long.size(), 1U);

  std::string many;
  for (int number = 0; number < 133; ++number) many += concat({"w", number, "\n"});
  EXPECT_FALSE(read_words(many).has_more);
  EXPECT_TRUE(read_words(many + "last").has_more);
  EXPECT_EQ(read_words(many + "last").words.size(), 133U);
}

TEST(DobbleWords, AnyTextGivesWordsThatALinkCanHold) {
  const Row pieces{"a",  "B", "ő",  "1", "2",    ",",    ";",    "\t", "\n",
                   "\r", " ", "\"", "'", "word", "\xC3", "sep=", "• "};
  Random random(3);
  for (int round = 0; round < 3000; ++round) {
    std::string text;
    for (int left = random.below(24); left > 0; --left) text += random.pick(pieces);
    Reading reading;
    if (random.chance(30))
      reading = {static_cast<Separator>(random.below(4)), random.below(4) - 1, random.chance(50)};
    for (const std::string& word : read_words(text, reading).words) {
      ASSERT_TRUE(!word.empty() && trimmed(word) == word && word.find('\n') == word.npos) << text;
    }
  }
}

TEST(DobbleWords, WrittenWordsComeBack) {
  const Row words{"word", "a, b", "say \"hi\"", "3,5", "x;y"};
  EXPECT_EQ(read_words(written(words), {Separator::none, kEveryColumn, false}).words, words);
}

}  // namespace
}  // namespace kavics::dobble
