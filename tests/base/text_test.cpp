#include "base/text.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <charconv>

using namespace duskline;
using namespace duskline::test;

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void aNumberIsWrittenAsTheFixedFormatWouldAndReadsBack() {
        Dice dice(3);
        for (int i = 0; i < 20000; ++i) {
            const double any = dice.between(-10, 10) * std::pow(10, int(dice.below(20)) - 5);
            const double number = i % 2 == 0 ? any : std::round(any * 100) / 100;
            if (std::abs(number) < 1e-6 || std::abs(number) >= 1e15)
                continue;
            std::array<char, 64> text{};
            std::to_chars(text.data(), text.data() + text.size(), number, std::chars_format::fixed);
            QCOMPARE(formatNumber(number), std::string(text.data()));
            QVERIFY(parseNumber(text.data()) == number);
        }
        QCOMPARE(formatNumber(1200), "1200");
        QCOMPARE(formatNumber(-1e-7), "-1e-07");
    }
};

DUSKLINE_SUITE("text", TextTest, QCoreApplication)
#include "text_test.moc"
