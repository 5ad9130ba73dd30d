# Source this file to keep dotnet off the network, and to have it leave no build server running.
# A project must also restore from local folders only, with --source.
export DOTNET_CLI_TELEMETRY_OPTOUT=1
export DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1
export DOTNET_GENERATE_ASPNET_CERTIFICATE=false
export DOTNET_NOLOGO=1
export NUGET_CERT_REVOCATION_MODE=offline
export NuGetAudit=false
export MSBUILDDISABLENODEREUSE=1
export UseSharedCompilation=false
# With this, dotnet needs no ICU library.
export DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
