package echo;

import tools.jackson.databind.JsonNode;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

public interface Containers {
    record Lists(List<String> texts, Set<Integer> distinct, long[] larges, List<List<Boolean>> grid, Optional<String> maybe) {}

    record Maps(
            Map<String, BigDecimal> byText,
            Map<Integer, String> byNumber,
            Map<Scalars.Colour, Boolean> byColour,
            Map<UUID, List<Long>> byUuid,
            Map<LocalDate, Integer> byDay) {}

    record Anything(Object value, JsonNode node, Map<String, Object> entries) {}

    record Tree(String name, List<Tree> children) {}

    record Box<T>(T content, List<? extends T> spares) {}
}
