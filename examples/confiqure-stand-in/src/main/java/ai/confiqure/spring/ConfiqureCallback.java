package ai.confiqure.spring;

/** A stand-in for the vendor's handle by which an async operation answers later. */
public interface ConfiqureCallback {
    void reply(Object result, String error);

    default void reply(Object result) {
        reply(result, null);
    }

    default void fail(String error) {
        reply(null, error);
    }
}
