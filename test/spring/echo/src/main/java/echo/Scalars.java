package echo;

import com.fasterxml.jackson.annotation.JsonAlias;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonValue;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.YearMonth;
import java.time.ZonedDateTime;
import java.util.UUID;

public interface Scalars {
    record Primitives(byte tiny, short small, int whole, long large, boolean flag) {}

    record Numbers(Integer whole, Long large, BigInteger huge, Float single, Double real, BigDecimal exact) {}

    record Texts(String text, Character letter, UUID uuid, byte[] bytes, Boolean flag) {}

    record Dates(LocalDate day, YearMonth month, MonthDay birthday, LocalDateTime local) {}

    record Times(Instant instant, OffsetDateTime offset, ZonedDateTime zoned, LocalTime time, OffsetTime offsetTime) {}

    record Spans(Duration duration, Period period) {}

    record Choices(Colour colour, Size size, Rank rank, DayOfWeek weekday) {}

    enum Colour {
        RED,
        @JsonProperty("sea-green")
        GREEN,
        @JsonAlias("NAVY")
        BLUE
    }

    enum Size {
        SMALL("s"),
        LARGE("l");

        private final String code;

        Size(String code) {
            this.code = code;
        }

        @JsonValue
        public String code() {
            return code;
        }
    }

    enum Rank {
        FIRST(10),
        SECOND(20);

        @JsonValue
        private final int points;

        Rank(int points) {
            this.points = points;
        }
    }
}
