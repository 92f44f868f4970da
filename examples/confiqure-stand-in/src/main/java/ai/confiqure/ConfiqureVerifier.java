package ai.confiqure;

/** A stand-in for the vendor's interface of a host check that may correct the value. */
public interface ConfiqureVerifier<T> {
    Confiqure.Verdict<T> verify(Confiqure.Check<T> check);
}
