import { errorMessage } from '../src/common/error-message';

/** Runs a command's body, and turns an error into one line and a failing exit code. */
export async function runCommand(body: () => Promise<void>): Promise<void> {
  try {
    await body();
  } catch (error) {
    console.error(errorMessage(error));
    process.exitCode = 1;
  }
}
