package echo;

import com.fasterxml.jackson.annotation.JsonAlias;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonValue;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.annotation.JsonNaming;
import java.math.BigDecimal;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import lombok.Data;
import lombok.Getter;
import lombok.Setter;

public interface Beans {
    class Renamed {
        @JsonProperty("e-mail")
        public String email;

        @JsonAlias({"qty", "count"})
        public Integer quantity;

        @JsonIgnore
        public String hidden = "never sent";

        public int retries = 3;

        public Code code;

        private boolean isActive;

        private String uRL;

        public boolean isActive() {
            return isActive;
        }

        public void setActive(boolean active) {
            isActive = active;
        }

        public String getURL() {
            return uRL;
        }

        public void setURL(String url) {
            uRL = url;
        }
    }

    record Code(@JsonValue String text) {}

    @JsonNaming(PropertyNamingStrategies.SnakeCaseStrategy.class)
    record SnakeCased(String firstName, String homeURL, Integer line2Count, @JsonProperty("keptAsIs") String other) {}

    @Data
    class Generated {
        private boolean isPaid;
        private Boolean isGift;
        private String eTag;
        private List<String> notes = new ArrayList<>();
    }

    @Getter
    @Setter
    class Parent<K> {
        private K key;
    }

    @Getter
    @Setter
    class Child extends Parent<UUID> {
        private Long weight;
    }

    record Payments(Payment first, List<Payment> rest) {}

    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
    @JsonSubTypes({
        @JsonSubTypes.Type(value = Card.class, name = "card"),
        @JsonSubTypes.Type(value = Voucher.class, name = "voucher")
    })
    sealed interface Payment {}

    record Card(String holder, YearMonth expires) implements Payment {}

    record Voucher(BigDecimal worth) implements Payment {}
}
