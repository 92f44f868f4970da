package ai.confiqure;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;

/**
 * A stand-in for the vendor's annotations, with only those that the example shop uses. They do
 * nothing at run time: the engine reads them from source.
 */
public final class Confiqure {
    private Confiqure() {}

    public @interface Tool {
        String name() default "";
    }

    public @interface Browser {}

    public @interface Async {}

    public @interface Confirm {
        boolean value() default true;

        String text() default "";
    }

    public enum OperationEffect {
        NONE,
        PAGE_OPENING
    }

    public @interface Effect {
        OperationEffect value();
    }

    public @interface Setting {
        String end() default "";
    }

    public @interface ToolGate {
        String tool();

        String requires();

        String message() default "";
    }

    public @interface Gate {
        String requires();

        String message() default "";
    }

    public @interface Consent {
        String id();

        String text();
    }

    public @interface SystemOnly {}

    public enum SecretKind {
        PASSWORD,
        TOKEN,
        TOTP,
        OTHER
    }

    public @interface Secret {
        SecretKind kind() default SecretKind.PASSWORD;
    }

    public @interface Email {
        String message() default "";
    }

    public @interface NAPhoneNumber {
        String message() default "";
    }

    public @interface USZipCode {
        String message() default "";
    }

    public @interface VerifiedBy {
        Class<? extends ConfiqureVerifier<?>> value();

        String message() default "";
    }

    /** What the engine asks a host check. */
    public record Check<T>(String field, T value) {
        public T getValue() {
            return value;
        }
    }

    /** What a host check answers. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Verdict<T>(@JsonProperty("ok") boolean passed, String message, T value) {
        public static <T> Verdict<T> ok() {
            return new Verdict<>(true, null, null);
        }

        public static <T> Verdict<T> notOk(String message) {
            return new Verdict<>(false, message, null);
        }

        public static <T> Verdict<T> corrected(T value) {
            return new Verdict<>(true, null, value);
        }
    }
}
