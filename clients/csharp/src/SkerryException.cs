#nullable enable

using System;

namespace Skerry
{
    /// <summary>Any answer but a success. Act on <see cref="Code"/>.</summary>
    public class SkerryException : Exception
    {
        public SkerryException(Problem problem, Exception? cause = null)
            : base($"{problem.Code}: {problem.Detail}", cause) => Problem = problem;

        /// <summary>The whole answer, with the Errors of a bad request or the Index of a replay's bad move.</summary>
        public Problem Problem { get; }

        /// <summary>The HTTP status.</summary>
        public int Status => Problem.Status;

        /// <summary>Stable, such as invalid_request. It is unexpected_answer if something other than Skerry answered.</summary>
        public string Code => Problem.Code;

        /// <summary>What a player or programmer can do about it.</summary>
        public string Detail => Problem.Detail;
    }

    /// <summary>The rules refuse the action. Code says why, and Detail says it to the player.</summary>
    public sealed class RefusedException : SkerryException
    {
        public RefusedException(Problem problem) : base(problem) { }
    }
}
